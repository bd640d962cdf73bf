import { chooseTool, hasHistory, reload } from "../support/library.js";
import { expect, expectAccessible, nextPaint, test } from "../support/test.js";
import { centreOf, click, drag, figure, listedMoves } from "../support/xiangqi.js";

const BOTH = 'human="both" show="moves"';
const noteOf = (game) => game.element.locator(".ruling-note");
const topLeft = (game) => game.element.getByRole("gridcell").first();

test("moves are made by click, drag, key and text, and listed in WXF", async ({ embed, page }) => {
  const game = await embed(figure(BOTH));
  await game.cell("h2").click();
  await expect(game.cell("h2")).toHaveAccessibleName("h2, red cannon, selected");
  await expect(game.cell("h9")).toHaveAccessibleName("h9, black horse, legal move");
  await game.cell("e2").click();
  await drag(page, game, "h9", "g7");
  await game.cell("h0").focus();
  for (const key of ["Enter", "Escape", "Enter", "ArrowUp", "ArrowUp", "ArrowLeft", " "])
    await page.keyboard.press(key);
  for (const text of ["车９平８", "R1=2", "c6c5"]) {
    await game.element.getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
  }
  await hasHistory(game, "h2e2 h9g7 h0g2 i9h9 i0h0 c6c5");
  await expect(listedMoves(game)).toContainText(["C2=5", "H8+7", "H2+3", "R9=8", "R1=2", "P3+1"]);
});

test("a refused move says why, and a piece let go off the board stays @slow", async ({
  embed,
  page,
}) => {
  const game = await embed(figure(BOTH));
  await click(game, "b0d1");
  await expect(game.alert).toHaveText("Not allowed: the elephant blocks the horse's leg.");
  await drag(page, game, "b2", "b7");
  await expect(game.alert).toContainText("a cannon captures by jumping exactly one piece");
  await drag(page, game, "a0", { x: 1, y: 1 });
  expect(await game.history()).toEqual([]);
  await click(game, "a1");
  await hasHistory(game, "a0a1");
  await expect(game.alert).toHaveText("");
});

test("check, captures and the mate are shown and said @slow", async ({ embed, page }) => {
  const game = await embed(figure(`${BOTH} moves="h2e2 h7e7 e2e6"`));
  await expect(game.status).toHaveText("Black is in check");
  await expect(game.element.getByRole("img", { name: "Captured: black pawn" })).toBeVisible();
  await game.set({ moves: null, position: "3aka3/9/9/8p/4C4/9/9/1C7/9/3K5 w" });
  await expect(game.element.locator(".captured")).toHaveCount(0);
  await click(game, "b2e2");
  await expect(game.status).toHaveText("Red wins");
  await expect(noteOf(game)).toHaveText("Checkmate: Black has no way out of check.");
  await expect(game.cell("e9")).toHaveAccessibleName("e9, black general, in check");
  await expectAccessible(page);
});

test("every other ending is explained @slow", async ({ embed }) => {
  const game = await embed(figure(BOTH));
  const twice = (moves) => `${moves} ${moves}`;
  for (const [position, moves, words] of [
    ["3k5/9/R8/9/9/9/9/9/9/4K4 w", "a7a8", "Stalemate: Black has no legal move"],
    ["3k5/9/9/9/9/9/9/9/R8/4K4 w - - 119 90", "a1a2", "60 moves without a capture"],
    ["3k5/9/9/9/9/9/9/9/4p4/4K4 w", "e0e1", "Neither side has a piece left"],
    [null, twice("b0c2 b9c7 c2b0 c7b9"), "neither side is more to blame"],
    [
      "3k5/9/9/1c7/9/R8/9/9/9/5K3 w",
      twice("a4b4 b6a6 b4a4 a6b6"),
      "Red loses by perpetual chase of the cannon",
    ],
  ]) {
    await game.set({ position, moves });
    await expect(noteOf(game)).toContainText(words);
  }
});

test("both players are warned of a perpetual check, the loser in time @slow", async ({ embed }) => {
  const start = 'position="3k5/R8/9/9/9/9/9/9/9/5K3 w" moves="a8a9 d9d8 a9a8 d8d9 a8a9"';
  const game = await embed(figure(`${BOTH} ${start}`));
  await expect(game.status).toHaveText("Black is in check");
  await expect(noteOf(game)).toBeEmpty();
  await click(game, "d9d8");
  await expect(noteOf(game)).toHaveText(
    /^After R9-1, the reply can .* 3 times.*Red loses by perpetual check/,
  );
  await click(game, "a9a8");
  await expect(noteOf(game)).toHaveText(/^K4-1 would .* 3 times.*Red loses by perpetual check/);
  await click(game, "d8d9");
  await expect(game.status).toHaveText("Black wins");
  await expect(noteOf(game)).toContainText("Red loses by perpetual check");
});

test("the AI's candidates and lines are written from the position that it saw @slow", async ({
  embed,
}) => {
  const game = await embed(figure('lang="zh" level="3" speed="16" seed="1"'));
  await click(game, "h2h9");
  await hasHistory(game, "h2h9 i9h9");
  await expect(game.reasons).toContainText("车９平８");
  await game.element.locator(".candidate").first().click();
  await expect(game.element.locator(".detail")).toContainText(/车９平８( \S\S[进退平]\S){2}/);
  await expect(game.reasons).not.toContainText(/[a-i]\d[a-i]\d|reason\./);
});

test("whoever plays Black sees Black below, in Analyse and after a reload too @slow", async ({
  app,
  page,
}) => {
  const game = await app("xiangqi");
  await game.element.getByText("Settings").click();
  await game.element.getByRole("combobox", { name: "Handicap" }).selectOption("chariot");
  await game.element.getByRole("combobox", { name: "You play" }).selectOption("second");
  await game.hasMoves(1);
  await expect(topLeft(game)).toHaveAccessibleName(/^i0,/);
  await expect(game.cell("a0")).toHaveAccessibleName("a0, empty");
  await drag(page, game, "a9", "a8");
  await game.hasMoves(3);
  await chooseTool(page, "Analyse");
  await reload(page);
  await game.hasMoves(3);
  await expect(topLeft(game)).toHaveAccessibleName(/^i0,/);
  await game.button("Flip the board").click();
  await expect(topLeft(game)).toHaveAccessibleName(/^a9,/);
  await game.hasMoves(3);
});

test("a reader's pieces and notation hold on every board of the app @slow", async ({
  app,
  page,
}) => {
  const game = await app("v=1&game=xiangqi&moves=h2e2&human=both");
  const picture = async () => {
    await nextPaint(page);
    return game.element.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  };
  await game.element.getByText("Settings").click();
  const pictures = await picture();
  await game.element.getByRole("combobox", { name: "Pieces" }).selectOption("characters");
  expect(await picture()).not.toBe(pictures);
  await game.element.getByRole("combobox", { name: "Notation" }).selectOption("chinese");
  await expect(listedMoves(game)).toContainText(["炮二平五"]);
  await app("v=1&game=xiangqi&moves=b0c2&human=both");
  await reload(page);
  await expect(listedMoves(game)).toContainText(["马八进七"]);
});

test("an author's attributes are followed, and wrong ones named @slow", async ({ embed }) => {
  const game = await embed(
    figure(`${BOTH} moves="h2e2" notation="iccs" bottom="black" marks="a0 i9"`),
  );
  await expect(listedMoves(game)).toContainText(["h2e2"]);
  await expect(topLeft(game)).toHaveAccessibleName(/^i0,/);
  await expect(game.alert).toHaveText("");
  await game.set({ pieces: "photos", marks: "a10" });
  await expect(game.alert).toContainText("Valid values: pictures, characters");
  await expect(game.alert).toContainText('marks="a10"');
  await game.hasMoves(1);
});

test.describe("on a phone @slow", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "ru" });

  test("a finger taps and drags, and all that matters stays in view", async ({ app, page }) => {
    const game = await app("xiangqi");
    const board = await game.element.locator("canvas").boundingBox();
    await game.cell("b0").tap();
    await game.cell("d1").tap();
    await expect(game.alert.locator(".message")).toBeInViewport({ ratio: 1 });
    await expect(game.element.locator(".controls")).toBeInViewport({ ratio: 1 });

    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await centreOf(game, "b2"));
    for (const point of ["b3", "b4", "b5"]) await touch("touchMove", await centreOf(game, point));
    await touch("touchEnd");
    await game.hasMoves(2);
    expect((await game.history())[0]).toBe("b2b5");
    expect(await game.element.locator("canvas").boundingBox()).toEqual(board);
  });
});
