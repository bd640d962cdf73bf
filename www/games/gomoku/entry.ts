import type { GameEntry } from "../module.js";

export const entry: GameEntry = {
  name: "gomoku",
  title: { en: "Gomoku", zh: "五子棋", "zh-Hant": "五子棋", ru: "Гомоку" },
  options: { size: ["15", "9", "11", "13", "19"], rules: ["freestyle", "standard", "renju"] },
  load: async () => (await import("./index.js")).gomoku,
};
