import { expect, test } from "../support/test.js";

test("two people play a whole game by clicks, won on the anti-diagonal", async ({ embed }) => {
  const game = await embed('<plylab-game game="gomoku" human="both"></plylab-game>');
  for (const point of "k1 a1 l2 a2 m3 a3 n4 a4 o5".split(" ")) await game.cell(point).click();
  await expect(game.status).toHaveText("Black wins");
  expect((await game.state()).winningLine).toEqual(["k1", "l2", "m3", "n4", "o5"]);
  await expect(game.cell("a1")).toHaveAccessibleName("a1, white");
});

test("the AI names the shape that it blocks, and beats a player who wanders off", async ({
  embed,
}) => {
  const game = await embed(
    '<plylab-game game="gomoku" moves="h8 a1 i8 a15" speed="16" seed="1"></plylab-game>',
  );
  await game.cell("j8").click();
  await game.hasMoves(6);
  await expect(game.reasons).toContainText(/Blocks an open three at [gk]8/);
  for (const point of "o1 o6 o11 n15 i15 d15 a10 a5 d1 i1 n3 b13 m14 c2".split(" ")) {
    await expect(game.status).toHaveText(/Your turn|The AI wins/);
    if ((await game.state()).winningLine) break;
    const count = (await game.history()).length;
    await game.cell(point).click();
    await game.hasMoves(count + 2);
  }
  await expect(game.status).toHaveText("The AI wins");
  await expect(game.reasons).toContainText("Makes five in a row");
});

test("typed moves work, and a bad one gets a message and the same turn", async ({ embed }) => {
  const game = await embed('<plylab-game game="gomoku" human="both"></plylab-game>');
  const type = async (text) => {
    await game.element.getByRole("textbox").fill(text);
    await game.element.getByRole("textbox").press("Enter");
  };
  await type("H8");
  for (const [text, message] of [
    ["7 7", "h8 is already taken"],
    ["p1", '"p1" is off the board'],
    ["<b>x</b>", '"<b>x</b>" is not a point'],
  ]) {
    await type(text);
    await expect(game.alert).toContainText(message);
    await expect(game.status).toHaveText("White to move");
  }
  await game.cell("h8").click();
  await expect(game.alert).toContainText("h8 is already taken");
  await type("0 14");
  expect(await game.history()).toEqual(["h8", "o15"]);
  await expect(game.alert).toHaveText("");
});

test("renju marks a forbidden point, and says why it is refused", async ({ embed }) => {
  const game = await embed(
    '<plylab-game game="gomoku" rules="renju" human="both" moves="h8 a1 i8 a15 j9 o1 j10 o15"></plylab-game>',
  );
  await expect(game.cell("j8")).toHaveAccessibleName("j8, forbidden");
  await game.cell("j8").click();
  await expect(game.alert).toContainText("black may not make a double three");
  await expect(game.status).toHaveText("Black to move");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("the first tap previews a stone and the second places it", async ({ page, app }) => {
    const game = await app("gomoku");
    const board = await game.element.locator("canvas").boundingBox();
    await game.cell("g7").tap();
    await game.cell("h8").tap();
    await expect(game.status).toHaveText("Tap h8 again to play");
    expect(await game.history()).toEqual([]);
    await game.cell("h8").tap();
    await game.hasMoves(2);
    expect(await game.element.locator("canvas").boundingBox()).toEqual(board);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
