// Traditional Chinese: the Simplified files, which the build converts.

import type { Files, Messages } from "./languages.js";

const core = import.meta.glob<Messages>("./zh/*.json", {
  query: "?traditional",
  import: "default",
  eager: true,
});

export const FILES: Files = {
  "./zh/index.ts": async () => Object.assign({}, ...Object.values(core)),
  ...import.meta.glob<Messages>(["./zh/on-demand/*.json", "../games/*/locales/**/zh.json"], {
    query: "?traditional",
    import: "default",
  }),
};
