// The interface's messages, read from their files.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** The text of each file under `folder` whose name ends so. */
export function read(folder, suffix) {
  const files = readdirSync(join(ROOT, folder), { recursive: true }).filter((name) =>
    name.endsWith(suffix),
  );
  return files.map((name) => readFileSync(join(ROOT, folder, name), "utf8"));
}

export const filesOf = (language) =>
  [...read(`www/locales/${language}`, ".json"), ...read("www/games", `${language}.json`)].map(
    (text) => JSON.parse(text),
  );

export const messagesOf = (language) => Object.assign({}, ...filesOf(language));
