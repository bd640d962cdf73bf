import { readFileSync } from "node:fs";
import { openLibrary, reload } from "../support/library.js";
import { article, expect, test, widget } from "../support/test.js";

const hasHistory = (game, moves) => expect.poll(game.history).toEqual(moves);

test("a reload restores the game and the settings, and Restart still goes to the empty board", async ({
  page,
  app,
}) => {
  const game = await app("gomoku");
  await game.element.getByText("Settings").click();
  await game.element.getByRole("combobox", { name: "Board size" }).selectOption("9");
  await game.element.getByRole("combobox", { name: "You play" }).selectOption("both");
  await game.button("Turn sound on").click();
  await page.getByRole("button", { name: "Switch to the dark theme" }).click();
  for (const point of ["e5", "f6", "a1"]) await game.cell(point).click();
  await game.button("Undo").click();
  await reload(page);
  await hasHistory(game, ["e5", "f6"]);
  await expect(game.button("Redo")).toBeEnabled();
  await expect(game.button("Turn sound off")).toBeVisible();
  await expect(game.element.locator(".root")).toHaveAttribute("data-theme", "dark");
  await game.button("Restart").click();
  expect([await game.history(), (await game.state()).size]).toEqual([[], 9]);
});

test("Back and Forward move between games, each as it was left", async ({ page, app }) => {
  const game = await app();
  await expect(page).toHaveURL(/#tictactoe$/);
  await game.cell("b2").click();
  await game.hasMoves(2);
  await page.getByRole("link", { name: "Gomoku" }).click();
  await game.cell("h8").click();
  await page.goBack();
  await expect(game.cell("b2")).toHaveAccessibleName("b2, X");
  await page.goForward();
  await expect(game.cell("h8")).toHaveAccessibleName("h8, black");
  await game.hasMoves(2);
});

test("two tabs, a link and a restart each leave the other games whole @slow", async ({
  page,
  context,
  app,
}) => {
  const first = await app("gomoku");
  await first.set({ human: "both" });
  await first.cell("h8").click();
  await reload(page);

  const otherTab = await context.newPage();
  const second = await app("gomoku", otherTab);
  await hasHistory(second, ["h8"]);
  await second.cell("a1").click();
  await expect((await openLibrary(otherTab)).rows.first()).toContainText("2 moves");
  await first.cell("o15").click();
  await reload(otherTab);
  await hasHistory(second, ["h8", "a1"]);

  await app("v=1&game=gomoku&moves=c3,d4&human=both");
  await first.cell("e5").click();
  await page.getByRole("link", { name: "Gomoku" }).click();
  await hasHistory(first, ["h8", "o15"]);
  await first.button("Restart").click();
  await first.cell("b2").click();

  const library = await openLibrary(page);
  await expect(library.rows).toHaveText([/1 move/, /3 moves/, /2 moves/, /2 moves/]);
  await library.close();
  for (const [index, moves] of ["b2", "c3 d4 e5", "h8 o15", "h8 a1"].entries()) {
    await (await openLibrary(page)).open(index);
    await hasHistory(first, moves.split(" "));
  }
});

test("a bad link gets a message, and the game in progress is kept", async ({ page, app }) => {
  const game = await app("tictactoe");
  await game.cell("b2").click();
  await game.hasMoves(2);
  for (const [link, message] of [
    ["v=1&z=eNpLT8xNtU3Pz83", "cut short"],
    ["v=2&game=gomoku", "format version 2"],
    ["v=1&game=gomoku&moves=h8,h8", "Move 2 is illegal. h8 is already taken."],
    [`v=1&z=${"A".repeat(150_000)}`, "longer than the limit"],
  ]) {
    await app(link);
    await expect(page.locator(".notice")).toContainText(message);
    expect(await game.history()).toHaveLength(2);
  }
});

test("a link never makes the page fetch another address", async ({ page, site, app }) => {
  for (const field of ["game=snake&weights", "game=tactics&scenario", "game=gomoku&link"]) {
    await app(`v=1&${field}=${site.origin}/elsewhere.json`);
    await expect(page.locator(".notice")).toBeVisible();
  }
  expect(site.requests.filter(({ path }) => path.includes("elsewhere"))).toEqual([]);
});

test("saves of format version 1 open, and a damaged one is reported and left alone", async ({
  page,
  app,
}) => {
  const stored = JSON.parse(
    readFileSync(new URL("../data/app-storage-v1.json", import.meta.url), "utf8"),
  );
  await page.addInitScript((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage[key] ??= JSON.stringify(value);
    localStorage["plylab:app:v1:route:tictactoe"] ??=
      '{"id":"1","link":"v=1&game=tictactoe&moves=z9"}';
  }, stored);
  const game = await app();
  await hasHistory(game, ["e5", "f6", "d4", "f4"]);
  await expect(game.element.locator("summary").first()).toContainText("level 3");
  await expect(game.element.locator(".root")).toHaveAttribute("data-theme", "dark");
  await (await openLibrary(page)).open("Snake");
  await expect(game.element.getByText("Best 12")).toBeVisible();
  await game.hasMoves(5);

  await app("tictactoe");
  await expect(page.locator(".notice")).toContainText("z9");
  expect(await page.evaluate(() => localStorage["plylab:app:v1:route:tictactoe"])).toContain("z9");
});

test("the Share dialog's link, tag and iframe each show the same game, and it saves a PNG", async ({
  page,
  context,
  site,
  app,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await app("gomoku");
  await game.set({ human: "both", level: "4" });
  for (const point of ["h8", "i9"]) await game.cell(point).click();
  await game.button("Share").click();
  const copied = {};
  for (const kind of ["link", "tag", "iframe"]) {
    if (kind === "iframe") await game.button("Iframe").click();
    await game.button(`Copy the ${kind}`).click();
    await expect(game.button(`Copy the ${kind}`)).toHaveText("Copied");
    copied[kind] = await page.evaluate(() => navigator.clipboard.readText());
  }
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    game.button("Save the board as a PNG").click(),
  ]);
  const picture = readFileSync(await download.path());
  expect([download.suggestedFilename(), picture.toString("latin1", 1, 4)]).toEqual([
    "plylab-gomoku.png",
    "PNG",
  ]);
  expect(picture.readUInt32BE(16)).toBeGreaterThan(400);

  const reader = await context.newPage();
  const expectSameGame = async (shown) => {
    await shown.ready();
    expect(await shown.history()).toEqual(["h8", "i9"]);
    expect(await shown.call("toLink")).toContain("human=both&level=4");
  };
  await reader.goto(copied.link);
  await expectSameGame(widget(reader));
  site.files.set("/post.html", { body: article(copied.tag + copied.iframe) });
  await reader.goto(`${site.origin}/post.html`);
  await expectSameGame(widget(reader));
  await expectSameGame(widget(reader.frameLocator("iframe")));
});

test("the longest tool row fits a phone in every language", async ({ page, app }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const language of ["en", "zh", "ru"]) {
    await app(`v=1&game=tictactoe&lang=${language}`);
    const row = page.locator("nav.tools");
    await expect(row.getByRole("button")).toHaveCount(6);
    expect(await row.evaluate((row) => row.scrollWidth - row.clientWidth), language).toBe(0);
  }
});
