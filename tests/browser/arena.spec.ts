import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "../support/test.js";

const ARENA = `<plylab-game show="arena" human="none" ai="alphabeta random" level="5"></plylab-game>`;

test("a match ends in standings, a replay and a CSV file @slow", async ({ embed, page }) => {
  const game = await embed(ARENA);
  await game.element.locator(".launch button").click();
  await expect(game.element.locator("progress")).toHaveAttribute("value", "20");
  await expect(game.element.locator(".standings tbody tr").first()).toContainText("0 lost");
  await expect(game.element.locator(".chart canvas")).toBeVisible();
  await expectAccessible(page);

  await game.element.locator(".games button").first().click();
  expect(await game.history()).toEqual([]);
  await game.button("Replay the game").click();
  await expect.poll(async () => (await game.state()).winningLine).not.toBeNull();

  const download = page.waitForEvent("download");
  await game.element.locator(".downloads button").last().click();
  const rows = readFileSync(await (await download).path(), "utf8")
    .trim()
    .split("\r\n");
  expect(rows).toHaveLength(21);
});

test("a long match can be cancelled, and its games so far stand", async ({ embed }) => {
  const game = await embed(ARENA);
  await game.element.getByRole("spinbutton").first().fill("100000");
  await game.element.locator(".launch button").click();
  await expect(game.element.locator(".standings")).toBeVisible();
  await game.button("Cancel").click();
  await expect(game.element.locator(".launch")).toContainText("Stopped");
  await expect(game.element.locator(".games button").first()).toBeVisible();
});

test("the arena offers the reader's bot without the code panel", async ({ embed }) => {
  const game = await embed(ARENA);
  await game.element.getByRole("combobox", { name: "Agent 2", exact: true }).selectOption("bot");
  await game.element.locator(".launch button").click();
  await expect(game.element.locator("progress")).toHaveAttribute("value", "20");
  await expect(game.element.locator(".standings")).toContainText("Your bot");
  await expect(game.element.locator(".standings")).not.toContainText("forfeited");
});

test("another game can be picked, and a wrong number is named", async ({ embed }) => {
  const game = await embed(ARENA);
  await game.element.getByRole("combobox", { name: "Game", exact: true }).selectOption("snake");
  await expect(game.element.locator(".entrants li")).toHaveCount(3);
  await game.element.getByRole("spinbutton").first().fill("0");
  await game.element.locator(".launch button").click();
  await expect(game.element.locator(".arena .message")).toContainText("“Games per agent” must");
});
