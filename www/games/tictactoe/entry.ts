import type { GameEntry } from "../module.js";

export const entry: GameEntry = {
  name: "tictactoe",
  title: { en: "Tic-tac-toe", zh: "井字棋", "zh-Hant": "井字棋", ru: "Крестики-нолики" },
  options: {},
  load: async () => (await import("./index.js")).tictactoe,
};
