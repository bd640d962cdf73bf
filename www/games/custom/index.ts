// What any game that is defined in JavaScript declares.

import { svg } from "lit-html";
import type { GameDefinition } from "../../engine/definition.js";
import { importDefinition } from "../../engine/sources.js";
import type { GameEntry, GameModule, Miniature } from "../module.js";
import { factsOf, STATE_SIZE } from "./drawing.js";
import { DefinedView } from "./view.js";

/** In the stepper, a game without a board shows the first values of its state. */
const VALUES: Miniature = {
  width: 44,
  height: 24,
  draw(state) {
    const text = factsOf(state)
      .map(([, value]) => value)
      .join(" ");
    return svg`<g class="picture"><rect class="ground" x="-22" y="-12" width="44" height="24" rx="4" />
      <text y="4" text-anchor="middle">${text.length > 7 ? `${text.slice(0, 6)}…` : text}</text></g>`;
  },
};

export async function moduleOf(entry: GameEntry, source: string): Promise<GameModule> {
  const definition = await importDefinition(source);
  return {
    ...entry,
    source,
    sides: 2,
    learner: "table",
    levelled: ["alphabeta", "minimax", "mcts"],
    coords: "none",
    realTime: false,
    paceMs: 600,
    size: (state) => sizeOf(definition, state),
    createView: (host) => new DefinedView(host),
    miniature: definition.board ? undefined : () => VALUES,
    tools: [{ panel: "tree" }],
  };
}

function sizeOf(definition: GameDefinition, state: unknown): readonly [number, number] {
  try {
    const rows = definition.board?.(structuredClone(state));
    return rows?.[0]?.length ? [rows[0].length, rows.length] : STATE_SIZE;
  } catch {
    // The view reports it.
    return STATE_SIZE;
  }
}
