import { hasHistory, openLibrary, reload } from "../support/library.js";
import { expect, expectAccessible, test } from "../support/test.js";
import { click, drag, figure } from "../support/xiangqi.js";

const fenOf = (game) => game.element.getByRole("textbox", { name: "FEN" });
const mistakeOf = (game) => game.element.locator(".position-editor .message");

test("a position is built, refused while it is impossible, and played @slow", async ({
  embed,
  page,
}) => {
  const game = await embed(figure('human="both" controls="settings restart"'));
  await game.button("Set up a position").click();
  await game.button("Clear").click();
  await expect(mistakeOf(game)).toHaveText("Red's general is missing.");
  for (const [piece, points] of [
    ["red general", "e0"],
    ["red elephant", "e4"],
    ["black general", "e9"],
  ]) {
    await game.button(piece).click();
    await click(game, points);
  }
  await expect(mistakeOf(game)).toHaveText("Red's elephant can never stand on e4.");
  await expect(game.button("Play from here")).toBeDisabled();
  await expectAccessible(page);
  await drag(page, game, "e4", { x: 1, y: 1 });
  await expect(mistakeOf(game)).toContainText("face each other");
  await game.button("red chariot").click();
  await click(game, "a1 b1 b1");
  await game.button("Move pieces").click();
  await click(game, "e9d9");
  await game.button("Black to move").click();
  await expect(fenOf(game)).toHaveValue("3k5/9/9/9/9/9/9/9/R8/4K4 b");
  await game.button("Play from here").click();
  await click(game, "d9d8");
  await hasHistory(game, "d9d8");
  await game.button("Restart").click();
  await expect(game.cell("d9")).toHaveAccessibleName("d9, black general");
});

test("the editor loses neither the game nor the draft @slow", async ({ app, page }) => {
  const game = await app("v=1&game=xiangqi&human=both");
  await click(game, "h2e2 h9g7");
  await game.button("Set up a position").click();
  await expect(game.cell("g7")).toHaveAccessibleName("g7, black horse");
  await fenOf(game).fill("3k5/<b>");
  await expect(mistakeOf(game)).toContainText("A FEN has 10 ranks");
  await fenOf(game).fill("3k5/9/9/9/9/9/9/9/H8/4K4 r");
  await reload(page);
  await expect(game.cell("a1")).toHaveAccessibleName("a1, red horse");
  await game.button("Close").click();
  await expect(game.cell("g7")).toHaveAccessibleName("g7, black horse");
  await hasHistory(game, "h2e2 h9g7");

  await (await openLibrary(page, /^Scenarios/)).open(0);
  await expect(game.cell("a1")).toHaveAccessibleName("a1, red horse");
  await game.button("Play from here").click();
  await click(game, "a1b3");
  await game.hasMoves(2);
  await reload(page);
  await game.hasMoves(2);
  await expect(game.cell("b3")).toHaveAccessibleName("b3, red horse");
  await (await openLibrary(page, /^Games/)).open(1);
  await hasHistory(game, "h2e2 h9g7");
  await expect(game.cell("g7")).toHaveAccessibleName("g7, black horse");
});
