// A link alone starts only a little work.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/test.js";

test("a day's thinking stops, and goes on when the reader asks @slow", async ({ app }) => {
  const game = await app('v=1&game=gomoku&moves=h8,i9,j7&level=5&ai-options={"ms":86400000}');
  await expect(game.status).toContainText("thinking");
  await game.button("Start").click();
  await expect(game.status).toContainText("thinking");
  expect(await game.history()).toHaveLength(3);
});

test("training stops, in a figure that has no other control too @slow", async ({ embed }) => {
  const game = await embed(
    '<plylab-game link="v=1&game=snake&columns=6&rows=6&show=training&autoplay=&controls="></plylab-game>',
  );
  await expect(game.button("Pause training")).toBeVisible();
  await expect(game.button("Start training")).toBeVisible();
  await expect(game.element.locator(".counts")).not.toContainText(/^0 /);
});

test("a link of more than a million moves is refused", async ({ app, page }) => {
  await app(readFileSync(new URL("../data/endless-snake.txt", import.meta.url), "utf8").trim());
  await expect(page.locator(".notice")).toContainText("1,000,000 moves");
});
