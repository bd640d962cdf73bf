// All that a page fetches until the AI's first move, gzipped.

import { gzipSync } from "node:zlib";
import { GAMES } from "../../www/games/index.js";
import { expect, test } from "../support/test.js";

// A game that is defined in JavaScript comes with its tools.
const BUDGETS = { tictactoe: 180_000, xiangqi: 450_000, connect4: 340_000, nim: 340_000 };
const budgetOf = (game) => BUDGETS[game] ?? 260_000;

for (const { name: game, isDefined } of GAMES) {
  for (const where of ["app", "article"]) {
    // Russian has the longest words, and comes on top of English.
    for (const lang of ["en", "ru"]) {
      const tag = where === "app" && lang === "ru" ? "" : " @slow";
      test(`${game} in the ${where} is within its budget, in ${lang}${tag}`, async ({
        site,
        app,
        embed,
      }) => {
        const link = `v=1&game=${game}&human=none&autoplay=true&lang=${lang}`;
        const figure = `<plylab-game link="${link}"></plylab-game>`;
        const shown = await (where === "app" ? app(link) : embed(figure));
        await expect.poll(async () => (await shown.history()).length).toBeGreaterThan(0);

        const bytes = site.requests.reduce((sum, { body }) => sum + gzipSync(body ?? "").length, 0);
        console.log(`${game} in the ${where}, in ${lang}: ${bytes} bytes`);
        expect(bytes).toBeLessThanOrEqual(budgetOf(game));
        const wasm = site.requests.map(({ path }) => path).filter((path) => path.endsWith(".wasm"));
        expect(wasm).toEqual([
          expect.stringContaining(isDefined ? "/custom.tools-" : `/${game}.play-`),
        ]);
      });
    }
  }
}
