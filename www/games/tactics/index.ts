import type { TacticsState } from "../../engine/types/tactics.js";
import type { GameModule } from "../view.js";
import { BATTLES, PUZZLES } from "./scenarios.js";

export const tactics: GameModule = {
  name: "tactics",
  sides: 2,
  options: {
    scenario: ["skirmish", ...BATTLES, ...PUZZLES],
    rules: ["phases", "stand-to-cast", "initiative"],
  },
  documentOption: "scenario",
  settled: ({ scenario, rules }: TacticsState) => ({ scenario: scenario ?? "custom", rules }),
  hintOption: "weights",
  welcome: { scenario: "first-steps" },
  levelled: ["tactician"],
  coords: "letters",
  realTime: false,
  paceMs: 950,
  size: ({ columns, rows }: TacticsState) => [columns, rows],
  createView: async (host) => new (await import("./view.js")).TacticsView(host),
};
