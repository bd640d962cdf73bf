// The puzzles are proved again by today's engine, within the nodes that the panel gives it.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { load } from "../../dist/engine.js";

const lab = await load();

for (const [name, nodes] of Object.entries({ gomoku: 200_000, xiangqi: 100_000 })) {
  const file = new URL(`../../www/games/${name}/puzzles.json`, import.meta.url);
  const puzzles = JSON.parse(readFileSync(file, "utf8"));

  test(`${name} has a hundred different puzzles, from easy to hard, and the days reach them all`, () => {
    const lengths = puzzles.map(({ moves }) => moves);
    expect(new Set(puzzles.map(({ position }) => position)).size).toBeGreaterThanOrEqual(100);
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    expect(puzzles.length % 47).not.toBe(0);
  });

  test(`${name}'s puzzles are won against the longest defence @slow`, () => {
    test.slow();
    for (const { position } of puzzles) {
      const game = lab.newGame(name, { position });
      const [agent, side] = [lab.newAgent(name, "alphabeta", { seed: 1, lines: 1 }), game.turn];
      while (!game.over) {
        const [best] = agent.think(game, { nodes }).candidates;
        expect(Math.sign(best.winIn), position).toBe(game.turn === side ? 1 : -1);
        game.play(best.move);
      }
      expect(game.winner, position).toBe(side);
      for (const each of [game, agent]) each.free();
    }
  });
}
