import type { GameEntry } from "../module.js";
import { BATTLES, PUZZLES } from "./scenarios.js";

export const entry: GameEntry = {
  name: "tactics",
  title: { en: "Tactics", zh: "战棋", "zh-Hant": "戰棋", ru: "Тактика" },
  options: {
    scenario: ["skirmish", ...BATTLES, ...PUZZLES],
    rules: ["phases", "stand-to-cast", "initiative"],
  },
  documentOption: "scenario",
  welcome: { scenario: "first-steps" },
  panels: { editor: async () => (await import("./editor/index.js")).EditorPanel },
  load: async () => (await import("./index.js")).tactics,
};
