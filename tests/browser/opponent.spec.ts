import { expect, expectAccessible, test } from "../support/test.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Takes the first free square each time, and returns the result's place in a record. */
async function playOut(game) {
  for (;;) {
    await expect(game.status).not.toContainText("thinking");
    const status = await game.status.innerText();
    const result = ["You win", "draw", "AI wins"].findIndex((text) => status.includes(text));
    if (result >= 0) return result;
    await game.element.getByRole("gridcell", { name: /empty/ }).first().click();
  }
}

test("the first screen says what this is, and invites a move against a chosen opponent", async ({
  app,
  page,
}) => {
  const game = await app();
  await expect(page.locator(".tagline")).toBeInViewport();
  await expect(game.status).toHaveText("Make the first move");
  await expect(game.element.locator(".opponent")).toContainText("Casual");
  await expectAccessible(page);

  await game.button("A friend").click();
  await game.cell("b2").click();
  await expect(game.status).toHaveText("O to move");
  await game.button("5").click();
  await game.hasMoves(2);
  await expect(game.element).toHaveAttribute("level", "5");
});

test("a result offers another level, and counts once in the record @slow", async ({
  app,
  page,
}) => {
  const game = await app("tictactoe");
  await game.button("4").click();
  const record = [0, 0, 0];
  record[await playOut(game)]++;
  const said = ([won, drawn, lost]) => `You have won ${won}, drawn ${drawn} and lost ${lost}.`;
  await expect(game.element.locator(".result")).toContainText(said(record));

  await page.reload();
  await expect(game.button("Play again")).toBeVisible();
  await game.button("Undo").click();
  const hasLost = (await playOut(game)) === 2;
  await expect(game.element.locator(".result")).toContainText(said(record));

  await game.button(hasLost ? "Easier level" : "Next level").click();
  await game.hasMoves(0);
  await expect(game.element).toHaveAttribute("level", hasLost ? "3" : "5");
  await expect(game.element.locator(".opponent")).not.toContainText("You have won");
  await game.button("4").click();
  record[await playOut(game)]++;
  await expect(game.element.locator(".opponent")).toContainText(said(record));
});

test("a game that a link has begun does not count", async ({ app }) => {
  const game = await app("v=1&game=tictactoe&moves=a1,b1,a2,b2");
  await game.cell("a3").click();
  await expect(game.status).toHaveText("You win!");
  await expect(game.element.locator(".result")).not.toContainText("You have won");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the opponent is chosen above the board", async ({ app }) => {
    const game = await app("gomoku");
    const menu = game.element.getByRole("combobox", { name: "Opponent" });
    await expect(menu).toBeInViewport();
    await menu.selectOption({ label: "4 · Strong" });
    await expect(game.element).toHaveAttribute("level", "4");
  });

  test("snake starts slowly on a smaller field, and each button shows its name", async ({
    app,
  }) => {
    const game = await app("snake");
    expect((await game.state()).columns).toBe(15);
    await expect(game.element.getByRole("combobox", { name: "Speed" })).toHaveValue("0.5");
    const captions = await game.element
      .locator(".controls button")
      .evaluateAll((all) => all.map((button) => getComputedStyle(button, "::after").content));
    expect(captions).toEqual(['"Start"', '"Restart"', '"Sound"', '"Share"']);
  });
});
