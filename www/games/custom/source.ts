// The game that an author's `src` names.

import { memoise } from "../../engine/compile.js";
import { importDefinition } from "../../engine/sources.js";
import type { GameEntry } from "../module.js";
import { moduleOf } from "./index.js";

export const entryOf = memoise(async (source) => {
  const name = String((await importDefinition(source)).name ?? "");
  const entry: GameEntry = {
    name,
    isDefined: true,
    title: { en: name, zh: name, "zh-Hant": name, ru: name },
    options: {},
    load: async () => ({ ...(await moduleOf(entry, source)), help: "custom" }),
  };
  return entry;
});
