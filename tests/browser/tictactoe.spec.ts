import { expect, test } from "../support/test.js";

async function clickFirstFreeCellUntilOver(game) {
  const again = game.button("Play again");
  for (;;) {
    await expect(
      game.element
        .getByText(/^(Your turn|Make the first move)$/)
        .or(again)
        .first(),
    ).toBeVisible();
    if (await again.isVisible()) return;
    const before = (await game.history()).length;
    await game.element.getByRole("gridcell", { name: /empty/ }).first().click();
    await expect(
      game.element
        .locator(".moves li")
        .nth(before + 1)
        .or(again)
        .first(),
    ).toBeVisible();
  }
}

test("a whole game by clicks: level 5 punishes careless play, and Play again starts over", async ({
  app,
}) => {
  const game = await app("tictactoe");
  await game.element.getByText("Settings").click();
  await game.element.getByRole("combobox", { name: "Level" }).selectOption("5");
  await clickFirstFreeCellUntilOver(game);
  await expect(game.status).toHaveText("The AI wins");
  await expect(game.reasons).toContainText("Completes three in a row");
  expect(await game.events("plylab-end")).toEqual([{ winner: 1 }]);
  await game.button("Play again").click();
  await game.hasMoves(0);
});

test("two people play a whole game by keyboard alone, and hear the moves and the result", async ({
  page,
  embed,
}) => {
  const game = await embed('<plylab-game human="both"></plylab-game>');
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(game.element.getByRole("status")).toHaveText("X plays b2. O to move");
  for (const step of ["ArrowUp", "Home", "PageDown", "End"]) {
    await page.keyboard.press(step);
    await page.keyboard.press("Space");
  }
  expect(await game.history()).toEqual(["b2", "b3", "a3", "a1", "c1"]);
  await expect(game.element.getByRole("status")).toHaveText("X plays c1. X wins");
  await expect(game.cell("c1")).toHaveAccessibleName("c1, X");
});

test("the AI can start, and two perfect AIs draw", async ({ app }) => {
  const game = await app("tictactoe");
  await game.set({ level: "5", speed: "16" });
  await game.element.getByText("Settings").click();
  await game.element.getByRole("combobox", { name: "You play" }).selectOption("second");
  await game.hasMoves(1);
  await expect(game.button("Undo")).toBeDisabled();
  await game.element.getByRole("combobox", { name: "You play" }).selectOption("none");
  await expect(game.status).toHaveText("It's a draw");
});

test("pruned moves show as bounds, and pointing at one shows it on the board", async ({
  embed,
}) => {
  const game = await embed(
    `<plylab-game moves="a3" level="5" ai-options='{"textbook":true}'></plylab-game>`,
  );
  await expect(game.reasons.locator(".score")).toHaveText(["0", "≤ 0", "≤ 0", "≤ 0", "−1"]);
  await expect(game.reasons.locator(".move").first()).toHaveText("b2");
  const picture = () => game.element.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await game.reasons.getByRole("button").nth(1).hover();
  await expect.poll(picture).not.toBe(before);
});

test("undo returns to the person's turn and stays there; redo and the move list go forward", async ({
  page,
  app,
}) => {
  await page.clock.install();
  const game = await app("tictactoe");
  await game.cell("b2").click();
  await game.hasMoves(2);
  const played = await game.history();
  await game.button("Undo").click();
  await page.clock.runFor(5000);
  expect(await game.history()).toEqual([]);
  await expect(game.status).toHaveText("Your turn");

  await game.button("Redo").click();
  expect(await game.history()).toEqual(played);
  await expect(game.reasons).toContainText(`Why the AI played ${played[1]}`);

  await game.element.locator(".moves button").first().click();
  await expect(game.reasons).toContainText("The AI's choice");
  await page.clock.runFor(5000);
  expect(await game.history()).toEqual(["b2"]);
});

test("a hint shows the best move without playing it", async ({ embed }) => {
  const game = await embed('<plylab-game moves="a1 b2 a2 c3" level="1"></plylab-game>');
  await game.button("Hint").click();
  await expect(game.reasons).toContainText("Hint: a3");
  expect(await game.history()).toHaveLength(4);
});

test("sounds are off until switched on", async ({ page, app }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  const game = await app("v=1&game=tictactoe&human=both");
  await game.cell("a1").click();
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await game.button("Turn sound on").click();
  const before = await page.evaluate(() => window.tones);
  await game.cell("a2").click();
  expect(await page.evaluate(() => window.tones)).toBe(before + 1);
});
