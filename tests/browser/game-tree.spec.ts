// A game is a tree: looking changes nothing, and branching loses nothing.

import { readFileSync } from "node:fs";
import { chooseTool, hasHistory, openLibrary, paste, playAll, reload } from "../support/library.js";
import { expect, expectAccessible, test } from "../support/test.js";

const WON = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
const move = (game, number) =>
  game.element.locator(".moves button:not(.variation)").nth(number - 1);
const choose = (game, name, value) =>
  game.element.getByRole("combobox", { name, exact: true }).selectOption(value);

test("a finished game stays one finished game through looking and branching", async ({
  page,
  app,
}) => {
  const game = await app("gomoku");
  await game.set({ human: "both" });
  await playAll(game, WON);
  await move(game, 6).click();
  await page.keyboard.press("Home");
  await page.keyboard.press("End");
  await move(game, 4).click();
  await game.cell("c3").click();
  expect(await game.call("toLink")).toContain("moves=h8,a1,i8,a2,c3&");
  await reload(page);

  await hasHistory(game, "h8 a1 i8 a2 c3");
  await game.button("Another move 5: j8").click();
  await move(game, 9).click();
  await hasHistory(game, WON);
  await expect((await openLibrary(page)).rows).toHaveText([/Black wins · 9 moves/]);
});

test("a variation is commented on, promoted, deleted and brought back", async ({ page, embed }) => {
  const game = await embed(
    '<plylab-game human="both" moves="a1 b2 c3" show="moves"></plylab-game>',
  );
  await move(game, 1).click();
  await playAll(game, "b1 c1");
  await game.button("Add a comment").click();
  await page.keyboard.type("<b>R</b> wins");
  await expect(game.element.locator(".moves .comment")).toHaveText("<b>R</b> wins");
  await expectAccessible(page);

  await game.button("Delete this variation").click();
  await expect(game.element.locator(".variation")).toHaveCount(0);
  await playAll(game, "b1 a3");
  await game.set({ show: "" });
  await game.set({ show: "moves" });
  await game.button("Undo the deletion").click();
  await game.button("Another move 3: c1").click();
  await expect(game.element.locator(".moves .comment")).toHaveText("<b>R</b> wins");

  await game.button("Make it the main line").click();
  await expect(game.button("Back to the main line")).toHaveCount(0);
  await game.element.evaluate(async (element) => {
    element.remove();
    await new Promise(setTimeout);
    document.querySelector("main").append(element);
    await element.ready;
  });
  await game.button("Another move 2: b2").click();
  await game.button("Redo").click();
  await hasHistory(game, "a1 b2 c3");
});

test("a move that is taken back becomes the variation, and leaves the link", async ({ embed }) => {
  const game = await embed(
    '<plylab-game human="both" show="moves" controls="restart settings"></plylab-game>',
  );
  await playAll(game, "a1 b2 c3");
  await game.call("undo");
  await game.call("undo");
  await game.call("play", "b1");
  await expect(game.button("Another move 2: b2")).toBeVisible();
  await expect(game.button("Back to the main line")).toHaveCount(0);
  await game.call("undo");
  await game.call("play", "b2");
  expect(await game.call("toLink")).toContain("moves=a1,b2&human");
  await game.button("Another move 3: c3").click();
  await hasHistory(game, "a1 b2 c3");

  await game.set({ moves: "a3" });
  await game.button("Restart").click();
  expect(await game.history()).toEqual(["a3"]);
});

test("a comment goes on through the AI's move", async ({ page, embed }) => {
  const game = await embed('<plylab-game show="moves" moves="a1" speed="16"></plylab-game>');
  await game.button("Add a comment").click();
  await page.keyboard.type("a cor");
  await game.set({ autoplay: true });
  await game.hasMoves(2);
  await page.keyboard.type("ner");
  await expect(game.element.locator(".moves li")).toHaveText([/a1/, "a corner", /2/]);
});

test("Play adds nothing to a record, and comes back to a link's game", async ({ page, app }) => {
  const game = await app("v=1&game=gomoku&size=9");
  await chooseTool(page, "Analyse");
  await paste(game, "e5 f6 d4 1-0");
  await chooseTool(page, "Arena");
  await chooseTool(page, "Play");
  await expect(game.button("Start")).toBeVisible();
  await hasHistory(game, "e5 f6 d4");
});

test("any move of the AI shows why it was played, after a reload and in SGF too @slow", async ({
  page,
  app,
}) => {
  const game = await app("gomoku");
  await game.set({ human: "none", speed: "16", level: "1", autoplay: true });
  await expect.poll(async () => (await game.history()).length).toBeGreaterThan(4);
  await game.set({ autoplay: false });
  const played = await game.history();
  const reasons = async (number) => {
    await move(game, number).click();
    await expect(game.reasons).toContainText(`Why the AI played ${played[number - 1]}`);
    return game.reasons.innerText();
  };
  const before = await reasons(3);
  await reload(page);
  expect(await reasons(3)).toBe(before);
  expect(await game.events("plylab-decision")).toEqual([]);

  await chooseTool(page, "Analyse");
  const download = page.waitForEvent("download");
  await game.button("Save SGF").click();
  const sgf = readFileSync(await (await download).path(), "utf8");
  expect(sgf).toContain("PB[Plylab: Alpha-beta, level 1]");
  await paste(game, sgf);
  await paste(game, sgf);
  await chooseTool(page, "Play");
  const library = await openLibrary(page);
  await expect(library.rows).toHaveCount(1);
  await library.close();
  expect(await reasons(3)).toBe(before);
});

test("Play, Analyse and Search tree show one game, and its result stands", async ({
  page,
  app,
}) => {
  const game = await app("v=1&game=tictactoe&moves=a1,b1,a2,b2,a3&human=second");
  await expect(game.status).toHaveText("The AI wins");
  for (const tool of ["Analyse", "Search tree", "Analyse"]) {
    await chooseTool(page, tool);
    await hasHistory(game, "a1 b1 a2 b2 a3");
  }
  await reload(page);
  await chooseTool(page, "Play");
  expect(await game.call("toLink")).toContain("human=second");
  await game.element.getByText("Settings").click();
  await choose(game, "You play", "first");
  await expect(game.status).toHaveText("The AI wins");
});

test("a record keeps its names, comments, variations and review @slow", async ({ page, app }) => {
  const game = await app("v=1&game=gomoku&show=analysis");
  await chooseTool(page, "Analyse");
  await paste(game, "(;SZ[15]PB[alice]PW[bob]RE[W+R];B[hh]C[centre](;W[ig];B[jf])(;W[aa]))");
  await game.button("Review the game").click();
  await expect(game.element.locator(".graph")).toBeVisible();
  await move(game, 2).click();
  await game.cell("c3").click();
  await game.button("Back to the main line").click();
  await expect(game.element.locator(".graph")).toBeVisible();
  await reload(page);

  const download = page.waitForEvent("download");
  await game.button("Save SGF").click();
  expect(readFileSync(await (await download).path(), "utf8").replaceAll("\n", "")).toContain(
    "PB[alice]PW[bob]RE[W+R];B[hh]C[centre](;W[ig](;B[jf])(;B[cm]))(;W[aa]))",
  );
  await expect((await openLibrary(page, "Records")).rows).toHaveText([/alice – bob.*W\+R/]);
});

test("a record's size is its own", async ({ page, app }) => {
  const game = await app("gomoku");
  await chooseTool(page, "Analyse");
  const size = async () => (await game.state()).size;
  await paste(game, "(;SZ[20];B[hh])");
  await paste(game, "h8 i9");
  expect(await size()).toBe(15);
  await game.element.getByText("Settings").click();
  for (const [name, value, expected] of [
    ["Board size", "15", 15],
    ["Rules", "renju", 20],
  ]) {
    await paste(game, "(;SZ[20];B[hh])");
    await choose(game, name, value);
    expect([await size(), await game.history()]).toEqual([expected, []]);
  }
});

test("a link's game outlasts Restart, which then goes on to the empty board", async ({
  page,
  app,
}) => {
  const game = await app("v=1&game=gomoku&moves=h8,i9&human=both");
  await playAll(game, "c3 d4");
  await game.button("Restart").click();
  await hasHistory(game, "h8 i9");
  await game.button("Restart").click();
  await hasHistory(game, "");
  await expect((await openLibrary(page)).rows).toHaveText([/4 moves/]);
});

test("a link that is opened again shows what was shared, and offers the rest", async ({
  page,
  app,
}) => {
  const link = "v=1&game=gomoku&moves=h8,i9&human=both";
  const game = await app(link);
  await game.cell("c3").click();
  await reload(page);
  await hasHistory(game, "h8 i9 c3");
  await app(link);
  await hasHistory(game, "h8 i9");
  await app("tictactoe");
  await app(link);
  await page.getByRole("button", { name: "Continue that game" }).click();
  await hasHistory(game, "h8 i9 c3");
});

test("the AI answers a link's last move, and opens a new board", async ({ app }) => {
  const game = await app("v=1&game=gomoku&moves=h8");
  await game.hasMoves(2);
  await game.element.getByText("Settings").click();
  await choose(game, "You play", "second");
  await choose(game, "Board size", "9");
  await game.hasMoves(1);
});

test("another battle than the link's stays through a reload and Restart", async ({ page, app }) => {
  const game = await app("v=1&game=tactics&scenario=first-steps&seed=1");
  await game.element.getByText("Settings").click();
  await choose(game, "Battle", "the-bridge");
  await reload(page);
  await game.button("Restart").click();
  expect((await game.state()).scenario).toBe("the-bridge");
});

test("a tree of numbers has a way back, and stays out of later links", async ({ page, app }) => {
  const game = await app("tictactoe");
  await chooseTool(page, "Search tree");
  await game.element.locator(".tree-editor summary").click();
  await game.element.locator(".tree-editor textarea").fill("[[1,2],[3,∞]]");
  await page.keyboard.press("Enter");
  await expect(
    game.element.locator(".stepper svg text", { hasText: /^\+∞$/ }).first(),
  ).toBeVisible();
  await reload(page);
  await game.element.locator(".tree-entry button").last().click();
  await expect(game.cell("a1")).toBeVisible();
  await game.element.locator(".tree-editor summary").click();
  await expect(game.element.locator(".tree-editor textarea")).toHaveValue("[[1,2],[3,∞]]");
  await game.element.locator(".tree-entry button").first().click();
  await expect(game.cell("a1")).toHaveCount(0);
  await chooseTool(page, "Play");
  expect(await game.call("toLink")).not.toContain("tree");
});

test("a long snake game is whole after a reload @slow", async ({ page, app }) => {
  const game = await app("snake");
  await game.set({ columns: "40", rows: "40", human: "none", speed: "turbo", autoplay: true });
  await expect.poll(async () => (await game.history()).length).toBeGreaterThan(8000);
  await game.button("Take over").click();
  const history = await game.history();
  await reload(page);
  expect(await game.history()).toEqual(history);
});

test("a snake game from the library still counts for the best score @slow", async ({
  page,
  app,
}) => {
  const game = await app("snake");
  await game.set({ seed: "1", speed: "0.1" });
  const eat = async () => {
    const before = (await game.state()).score;
    for (let state = await game.state(); state.score === before; state = await game.state()) {
      const [[x, y], [foodX, foodY]] = [state.body[0], state.food];
      const wanted = [
        foodX > x && "right",
        foodY > y && "down",
        foodX < x && "left",
        foodY < y && "up",
      ];
      const back = { up: "down", down: "up", left: "right", right: "left" }[state.heading];
      await game.call(
        "play",
        [...wanted, "up", "left"].find((way) => way && way !== back),
      );
    }
  };
  await eat();
  await game.set({ seed: "2" });
  await eat();
  await (await openLibrary(page)).open(1);
  // The element has no link while the entry is being opened.
  await expect.poll(() => game.call("toLink").catch(() => "")).toContain("seed=1");
  await eat();
  await expect(game.element.getByText("Best 2")).toBeVisible();
});
