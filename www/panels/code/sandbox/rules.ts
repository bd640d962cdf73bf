// A game's definition in the sandbox, which can fetch nothing and so gets its text.

import { borrow } from "../../../engine/boundary.js";
import type { Lab } from "../../../engine/lab.js";

const MOST_POSITIONS = 60;

/** What the AI does in one position. `winIn` is as in a candidate. */
export interface Advice {
  state: Record<string, unknown>;
  move: string;
  winIn: number | null;
}

/** Returns the game's name. */
export async function defineFromText(lab: Lab, rules: string): Promise<string> {
  const url = URL.createObjectURL(new Blob([rules], { type: "text/javascript" }));
  const { default: definition } = await import(/* @vite-ignore */ url);
  lab.define(definition);
  return definition.name;
}

/** The first positions that the game can reach. Those that differ only in whose turn it is count once. */
export function strategyOf(lab: Lab, name: string): Advice[] {
  const agent = lab.newAgent(name, "alphabeta", { seed: 1 });
  const advice = new Map<string, Advice>();
  const positions = new Set([borrow(lab.newGame(name), (game) => game.position())]);
  for (const position of positions) {
    if (advice.size === MOST_POSITIONS) break;
    borrow(lab.newGame(name, { position }), (game) => {
      const { turn: _, ...state } = game.state();
      if (game.over || advice.has(JSON.stringify(state))) return;
      const { move, candidates } = agent.think(game);
      advice.set(JSON.stringify(state), { state, move, winIn: candidates[0]?.winIn ?? null });
      for (const each of game.legalMoves()) {
        game.play(each);
        positions.add(game.position());
        game.undo();
      }
    });
  }
  return [...advice.values()];
}
