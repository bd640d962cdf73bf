import type { GameEntry } from "../module.js";

const SIDES = ["20", "6", "10", "15", "30", "40"];
/** A thumb is slower than a key, and a phone has room for few buttons. */
const GENTLE = {
  columns: "15",
  rows: "15",
  speed: "0.5",
  controls: "restart speed settings share",
};

export const entry: GameEntry = {
  name: "snake",
  title: { en: "Snake", zh: "贪吃蛇", "zh-Hant": "貪吃蛇", ru: "Змейка" },
  options: { columns: SIDES, rows: SIDES, goal: [], tail: ["free", "solid"] },
  get welcome() {
    return matchMedia("(pointer: coarse)").matches ? GENTLE : undefined;
  },
  load: async () => (await import("./index.js")).snake,
};
