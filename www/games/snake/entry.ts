import type { GameEntry } from "../module.js";

const SIDES = ["20", "6", "10", "15", "30", "40"];

export const entry: GameEntry = {
  name: "snake",
  title: { en: "Snake", zh: "贪吃蛇", "zh-Hant": "貪吃蛇", ru: "Змейка" },
  options: { columns: SIDES, rows: SIDES, goal: [], tail: ["free", "solid"] },
  load: async () => (await import("./index.js")).snake,
};
