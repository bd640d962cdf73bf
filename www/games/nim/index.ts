import { moduleOf } from "../custom/index.js";
import type { GameModule } from "../module.js";
import { entry } from "./entry.js";
import source from "./nim.js?url&no-inline";

/** Minimax scores every move exactly, and this game is small enough for it. */
const SOLVER = { name: "minimax", options: { seed: 1 }, limits: { depth: 9 } };

export async function load(): Promise<GameModule> {
  return {
    ...(await moduleOf(entry, source)),
    tools: [
      { panel: "tree" },
      { panel: "analysis" },
      { panel: "training", link: "v=1&game=nim&show=training" },
    ],
    analysis: { agent: SOLVER, reviewAgent: SOLVER },
  };
}
