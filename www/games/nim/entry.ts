import type { GameEntry } from "../module.js";

export const entry: GameEntry = {
  name: "nim",
  title: { en: "Nim", zh: "尼姆", "zh-Hant": "尼姆", ru: "Ним" },
  options: {},
  isDefined: true,
  load: async () => (await import("./index.js")).load(),
};
