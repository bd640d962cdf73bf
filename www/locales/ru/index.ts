import type { Messages } from "../languages.js";

export const files = import.meta.glob<Messages>(
  ["./**/*.json", "!**/lessons.json", "../../games/*/locales/**/ru.json"],
  {
    eager: true,
    import: "default",
  },
);
