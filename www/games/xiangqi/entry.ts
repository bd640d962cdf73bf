import type { GameEntry } from "../module.js";

export const entry: GameEntry = {
  name: "xiangqi",
  title: { en: "Xiangqi", zh: "象棋", "zh-Hant": "象棋", ru: "Сянци" },
  options: { handicap: ["none", "horse", "two-horses", "chariot", "chariot-horse-cannon"] },
  looks: {
    pieces: ["pictures", "characters"],
    notation: ["wxf", "chinese", "iccs"],
    bottom: ["red", "black"],
  },
  panels: { editor: async () => (await import("./editor/index.js")).EditorPanel },
  load: async () => (await import("./index.js")).xiangqi,
};
