import { readFileSync } from "node:fs";
import { paste } from "../support/library.js";
import { expect, expectAccessible, test } from "../support/test.js";

const ANALYSIS = `<plylab-game game="gomoku" show="analysis"></plylab-game>`;
/** White lets an open three stand with move 6. */
const LOST_GAME = "h8 h9 i8 i9 j8 a1 k8 l8 g8";

test("a pasted game is stepped through, played on from, and found again @slow", async ({
  embed,
  page,
}) => {
  const game = await embed(ANALYSIS);
  await paste(game, LOST_GAME);
  await game.hasMoves(9);
  await game.element.getByRole("slider").fill("5");
  await expect(game.element.locator(".lines li")).not.toHaveCount(0);
  await expect(game.element.locator(".analysis")).toContainText(/Depth \d+/);
  await expectAccessible(page);
  await game.cell("g8").click();
  await game.button("Back to the main line").click();
  await game.button("Next move").click();
  expect((await game.history()).at(-1)).toBe("a1");
});

test("a forced win is shown move by move", async ({ embed }) => {
  const game = await embed(ANALYSIS);
  await paste(game, "h8 h9 i8 i9 j8 a1");
  await expect(game.element.locator(".verdict")).toContainText("Black has a forced win in 3");
  for (const count of [7, 8, 9]) {
    await game.button("Next move of the win").click();
    await game.hasMoves(count);
  }
  await expect(game.status).toContainText("Black");
  expect((await game.state()).winningLine).toHaveLength(5);
});

test("a review marks the move that lost @slow", async ({ embed }) => {
  const game = await embed(ANALYSIS);
  await paste(game, LOST_GAME);
  await game.button("Review the game").click();
  await expect(game.element.locator(".analysis")).toContainText("White lost with move 6, a1");
  await expect(game.element.locator(".graph .mark").last()).toBeVisible();
  await game.button("Why?").last().click();
  await expect(game.element.locator(".dock")).toContainText("a1 loses by force");
  await expect(game.element.locator(".lines")).toHaveCount(0);
});

test("a faulty record changes nothing until its sound part is accepted", async ({ embed }) => {
  const game = await embed(ANALYSIS);
  await game.cell("a1").click();
  await paste(game, "h8 i9 h8 j10");
  await expect(game.element.locator(".analysis .message")).toContainText(/Move 3.*h8/);
  expect(await game.history()).toEqual(["a1"]);
  await game.button("Open the 2 moves before it").click();
  expect(await game.history()).toEqual(["h8", "i9"]);
});

test("each format is saved, and opens again by file and by drop", async ({ embed, page }) => {
  const game = await embed(ANALYSIS);
  for (const name of ["Save moves", "Save .psq", "Save SGF"]) {
    await paste(game, LOST_GAME);
    const download = page.waitForEvent("download");
    await game.button(name).click();
    const path = await (await download).path();

    await game.call("reset");
    await game.element.locator("input[type=file]").setInputFiles(path);
    await expect.poll(game.history).toEqual(LOST_GAME.split(" "));

    await game.call("reset");
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "game"));
        return transfer;
      },
      readFileSync(path, "utf8"),
    );
    await game.element.locator(".stage").dispatchEvent("drop", { dataTransfer });
    await game.hasMoves(9);
  }
});

test("tic-tac-toe is analysed and reviewed by what it declares, and has no records", async ({
  page,
  app,
}) => {
  const game = await app("tictactoe");
  await page.getByRole("button", { name: "Analyse" }).click();
  await expect(game.element.locator(".lines li")).toHaveCount(3);
  await expect(game.element.locator(".analysis textarea")).toHaveCount(0);
  // An edge is the wrong answer to the centre.
  for (const move of ["b2", "b1"]) await game.cell(move).click();
  await expect(game.element.locator(".verdict")).toContainText("X has a forced win in 5");
  for (const count of [3, 4, 5, 6, 7]) {
    await game.button("Next move of the win").click();
    await game.hasMoves(count);
  }
  await game.button("Review the game").click();
  await expect(game.element.locator(".analysis")).toContainText("O lost with move 2, b1");
});

test("a panel that a game does not declare says so", async ({ embed }) => {
  const game = await embed('<plylab-game game="snake" show="analysis editor"></plylab-game>');
  await expect(game.element.getByText("This game has no such tool.")).toHaveCount(2);
  expect(await game.events("plylab-error")).toEqual([]);
});
