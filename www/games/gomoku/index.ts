import type { GomokuState } from "../../engine/types/gomoku.js";
import type { GameModule } from "../module.js";
import { StoneView } from "../shared/stone-view.js";
import { analysis } from "./analysis.js";
import { art } from "./art.js";
import { entry } from "./entry.js";

export const gomoku: GameModule = {
  ...entry,
  sides: 2,
  settled: ({ size, rules }: GomokuState) => ({ size, rules }),
  levelled: ["alphabeta", "mcts"],
  coords: "letters",
  realTime: false,
  paceMs: 350,
  size: ({ size }: GomokuState) => [size, size],
  createView: (host) => new StoneView(host, art),
  tools: [
    { panel: "tree" },
    { panel: "analysis" },
    { panel: "puzzles", link: "v=1&game=gomoku&human=both&show=puzzles" },
  ],
  loadPuzzles: async () => (await import("./puzzles.json")).default,
  analysis,
  tasks: ["move", "winner", "evaluate"],
  loadCodeKit: async () => (await import("./code/index.js")).kit,
};
