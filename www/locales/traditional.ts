// Traditional Chinese: the Simplified files, which the build converts.

import type { Messages } from "./languages.js";

const CORE = import.meta.glob<Messages>("./zh/*.json", {
  query: "?traditional",
  import: "default",
  eager: true,
});
const OTHERS = import.meta.glob<Messages>(
  ["./zh/on-demand/*.json", "../games/*/locales/**/zh.json"],
  { query: "?traditional", import: "default" },
);

/** `path` is that of the Simplified file. */
export async function convertedFile(path: string): Promise<Messages> {
  return (await OTHERS[path]?.()) ?? Object.assign({}, ...Object.values(CORE));
}
