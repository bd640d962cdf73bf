import type { GameModule } from "../module.js";
import { MINIATURES } from "./art/miniature.js";
import { entry } from "./entry.js";
import { looksOf } from "./looks.js";
import { COLUMNS, ROWS } from "./points.js";
import { XiangqiView } from "./view.js";

const STRONGEST = { level: 5, seed: 1 };

export const xiangqi: GameModule = {
  ...entry,
  sides: 2,
  levelled: ["alphabeta", "mcts"],
  coords: "letters",
  firstRow: 0,
  realTime: false,
  paceMs: 600,
  size: () => [COLUMNS, ROWS],
  createView: (host) => new XiangqiView(host),
  miniature: (host) => MINIATURES[looksOf(host).pieces],
  tools: [
    { panel: "tree" },
    { panel: "analysis" },
    { panel: "puzzles", link: "v=1&game=xiangqi&human=both&show=puzzles" },
  ],
  loadPuzzles: async () => (await import("./puzzles.json")).default,
  analysis: {
    agent: { name: "alphabeta", options: { ...STRONGEST, lines: 3 }, limits: { ms: 4000 } },
    reviewAgent: {
      name: "alphabeta",
      options: { ...STRONGEST, lines: 1 },
      limits: { nodes: 100_000 },
    },
    scale: 200,
    hasRecords: true,
  },
  loadCodeKit: async () => (await import("./code/index.js")).kit,
};
