import { expect, test } from "@playwright/test";
import { load } from "../../dist/engine.js";
import { roundedTerms } from "../../www/games/shared/scores.js";

test("a candidate's terms, as shown, add up to its score as shown", async () => {
  const lab = await load();
  const game = lab.newGame("tactics", { seed: 1 });
  const agent = lab.newAgent("tactics", "tactician", { seed: 1, level: 3 });
  const hundredths = (value) =>
    Math.round(
      100 * Number(value.toLocaleString("en", { maximumFractionDigits: 2, useGrouping: false })),
    );
  const sum = (terms) => terms.reduce((sum, { value }) => sum + hundredths(value), 0);
  let mended = 0;
  while (!game.over) {
    const { move, candidates } = agent.think(game);
    for (const candidate of candidates) {
      expect(sum(roundedTerms(candidate)) + 0).toBe(hundredths(candidate.score) + 0);
      mended += Number(sum(candidate.terms) !== hundredths(candidate.score));
    }
    game.play(move);
  }
  expect(mended).toBeGreaterThan(0);
});
