// A simulation as the stages that a reader steps through.

import type { Descent, Simulation } from "../../engine/types/trace.js";

export const PHASES = ["select", "expand", "play-out", "back-up"] as const;

export interface Stage {
  phase: (typeof PHASES)[number];
  /** The moves down the tree so far. */
  path: string[];
  /** The choice that is being made, in the first two phases. */
  descent?: Descent;
}

/** The moves that a simulation makes inside the tree. */
export function pathOf({ descents }: Simulation): string[] {
  return descents.map(({ options }) => options[0]?.move ?? "");
}

export function stagesOf(simulation: Simulation): Stage[] {
  const path = pathOf(simulation);
  const inTree = simulation.descents.map((descent, depth): Stage => {
    const phase = descent.options[0]?.visits ? "select" : "expand";
    return { phase, descent, path: path.slice(0, depth + 1) };
  });
  return [...inTree, { phase: "play-out", path }, { phase: "back-up", path }];
}
