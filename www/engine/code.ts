// What the engine's tools do for a reader's code.

import { borrow } from "./boundary.js";
import type { Game } from "./game.js";
import type { Case } from "./types/check.js";
import type { Decision } from "./types/decision.js";

/** The cases of a task under this game's rules, from simple to hard. */
export function casesOf(game: Game<unknown>, task: string): Case[] {
  return game.handle.use((raw) => raw.tools_cases(task));
}

/** Alpha-beta over `evaluate`, which gets the moves that lead to a position and must not throw. */
export function searchBy(
  game: Game<unknown>,
  depth: number,
  evaluate: (moves: string) => number,
): Decision {
  // A copy, so that `evaluate` may use the game.
  return borrow(game.clone(), ({ handle }) =>
    handle.use((raw) => raw.tools_search(depth, evaluate)),
  );
}
