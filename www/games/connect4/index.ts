import { moduleOf } from "../custom/index.js";
import type { GameModule } from "../module.js";
import source from "./connect4.js?url&no-inline";
import { entry } from "./entry.js";

const searching = (nodes: number) => ({
  name: "alphabeta",
  options: { seed: 1 },
  limits: { nodes },
});

export async function load(): Promise<GameModule> {
  return {
    ...(await moduleOf(entry, source)),
    coords: "letters",
    tools: [{ panel: "tree" }, { panel: "analysis" }],
    // The scale is the logistic fit to the results of level 3's games against itself.
    analysis: { agent: searching(600_000), reviewAgent: searching(60_000), scale: 50 },
  };
}
