// Balanced gomoku openings, the same on every run of one release.

import { lab } from "./engine.js";

/** A score of 60 is about a 57% chance to win. */
const FAIR_SCORE = 60;

/** Three to five random stones near each other, after which neither side leads. */
export function* balancedOpenings(rules: string): Generator<string[], never> {
  for (let seed = 1; ; seed++) {
    const game = lab.newGame("gomoku", { rules });
    const corner = lab.newGame("gomoku", { size: 6 });
    const random = lab.newAgent("gomoku", "random", { seed });
    const [left, bottom] = [1 + (seed % 8), 1 + ((seed >> 3) % 8)];
    while (corner.history.length < 3 + (seed % 3)) {
      const { move } = random.think(corner);
      corner.play(move);
      game.play(String.fromCharCode(move.charCodeAt(0) + left) + (Number(move.slice(1)) + bottom));
    }
    const judge = lab.newAgent("gomoku", "alphabeta", { seed, lines: 1 });
    const lead = (nodes: number) =>
      Math.abs(judge.think(game, { nodes }).candidates[0]?.score ?? 0);
    if (lead(5000) < 2 * FAIR_SCORE && lead(150_000) < FAIR_SCORE) yield game.history;
    for (const each of [game, corner, random, judge]) each.free();
  }
}
