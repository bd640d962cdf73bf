import type { GameEntry } from "../module.js";

export const entry: GameEntry = {
  name: "connect4",
  title: { en: "Connect Four", zh: "四子棋", "zh-Hant": "四子棋", ru: "4 в ряд" },
  options: {},
  isDefined: true,
  load: async () => (await import("./index.js")).load(),
};
