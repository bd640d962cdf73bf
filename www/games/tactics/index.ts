import type { TacticsState } from "../../engine/types/tactics.js";
import type { GameModule } from "../module.js";
import { entry } from "./entry.js";
import { TacticsView } from "./view.js";
import { AGENTS_WITH_WEIGHTS } from "./weights.js";
import { Wording } from "./wording.js";

export const tactics: GameModule = {
  ...entry,
  sides: 2,
  settled: ({ scenario, rules }: TacticsState) => ({ scenario: scenario ?? "custom", rules }),
  titleOf: (state: TacticsState, words) => new Wording(words, state).title,
  // That puzzle's briefing adds up plain scores.
  usualAgent: ({ scenario }: TacticsState) => (scenario === "scoring" ? "greedy" : undefined),
  tuning: { option: "weights", agents: AGENTS_WITH_WEIGHTS },
  levelled: ["tactician"],
  hasTerms: true,
  coords: "letters",
  realTime: false,
  paceMs: 950,
  size: ({ columns, rows }: TacticsState) => [columns, rows],
  createView: (host) => new TacticsView(host),
  loadCodeKit: async () => (await import("./code/index.js")).kit,
};
