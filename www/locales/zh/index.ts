import type { Messages } from "../languages.js";

export const files = import.meta.glob<Messages>(
  ["./**/*.json", "!**/lessons.json", "../../games/*/locales/**/zh.json"],
  {
    eager: true,
    import: "default",
  },
);
