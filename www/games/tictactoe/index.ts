import type { GameModule } from "../module.js";
import { StoneView } from "../shared/stone-view.js";
import { art } from "./art.js";
import { entry } from "./entry.js";

/** Minimax scores every move exactly, where alpha-beta would only bound the worse ones. */
const SOLVER = { name: "minimax", options: { level: 5, seed: 1 }, limits: {} };

export const tictactoe: GameModule = {
  ...entry,
  sides: 2,
  learner: "table",
  levelled: ["alphabeta", "minimax", "mcts"],
  coords: "letters",
  realTime: false,
  paceMs: 450,
  size: () => [3, 3],
  createView: (host) => new StoneView(host, art),
  tools: [
    { panel: "tree" },
    { panel: "analysis" },
    { panel: "training", link: "v=1&game=tictactoe&show=training" },
  ],
  analysis: { agent: SOLVER, reviewAgent: SOLVER },
  tasks: ["move", "winner", "value", "evaluate"],
  loadCodeKit: async () => (await import("./code/index.js")).kit,
};
