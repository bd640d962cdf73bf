// Details that a figure in an article must get right.

import { expect, test } from "../support/test.js";

test("numbered axes number the moves and the reasons too", async ({ embed }) => {
  const game = await embed(`<plylab-game game="gomoku" coords="numbers" show="reasons moves"
    moves="h8 a1 i8 a2 j8 a3 k8 g8" readonly></plylab-game>`);
  await expect(game.element.locator(".moves button").nth(2)).toContainText("7,8");
  await expect(game.reasons.locator(".sentence")).toContainText("7,11");
  await expect(game.reasons).not.toContainText("l8");
});

test("no value of a tree is cut off, or runs into the next board @slow", async ({
  embed,
  page,
}) => {
  await page.setViewportSize({ width: 716, height: 1400 });
  const game = await embed('<plylab-game show="tree" moves="a1 b2 c3 a3"></plylab-game>');
  await expect(game.element.locator(".value").first()).toBeVisible();
  const faults = await game.element.locator(".tree-frame svg").evaluate((drawing) => {
    const boxes = (name) =>
      [...drawing.querySelectorAll(name)].map((e) => e.getBoundingClientRect());
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const { right } = drawing.getBoundingClientRect();
    return boxes(".value").filter(
      (a) => a.right > right || boxes(".picture").some((b) => meet(a, b)),
    );
  });
  expect(faults).toEqual([]);
});

test("a short laptop shows the tree with its buttons @slow", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const game = await app("tictactoe");
  await page.getByText("Search tree", { exact: true }).click();
  await expect(game.element.locator(".tree-caption")).toBeVisible();
  for (const part of [".tree-frame", ".tree-buttons .primary"])
    await expect(game.element.locator(part)).toBeInViewport({ ratio: 1 });
  await expect(game.element.locator(".tree-counts")).toContainText("a quick guess");
});

test("decimal commas do not run a list of leaves together @slow", async ({ embed }) => {
  const game = await embed('<plylab-game lang="ru" tree="[[3,4],[2,1.5,6]]"></plylab-game>');
  await expect(game.element.locator(".tree-caption")).toContainText("1,5; 6");
});

test("a form names a wrong field by its label @slow", async ({ embed }) => {
  let game = await embed('<plylab-game game="snake" show="training" unfolded></plylab-game>');
  for (const label of ["Discount γ", "Eating"]) {
    const field = game.element.getByLabel(label);
    await field.fill("5000");
    await field.press("Enter");
    await expect(game.element.locator(".tuning .message")).toContainText(`“${label}” must be`);
    await field.fill("1");
  }
  game = await embed('<plylab-game show="arena"></plylab-game>');
  await game.element.getByLabel("Random first moves").fill("5000");
  await game.button("Run the match").click();
  await expect(game.element.locator(".arena .message")).toContainText("“Random first moves” must");
});

test("a network's update shows enough digits to see it, and names the target network @slow", async ({
  embed,
}) => {
  const options = '{"seed": 1, "learningRate": 0.00001}';
  const game = await embed(
    `<plylab-game game="snake" show="training" train-options='${options}'></plylab-game>`,
  );
  await game.button("Step through training").click();
  await expect(game.element.locator(".transition")).toContainText("target network");
  const [, sum, result] = (await game.element.locator(".formula").textContent()).split("=");
  expect(result.trim()).not.toBe(sum.trim().split(" ")[0]);
});

test("an AI's snake takes the author's colour, counts its steps and dies in plain sight", async ({
  embed,
}) => {
  const game = await embed(`<plylab-game game="snake" columns="6" rows="6" human="none" ai="random"
    seed="1" speed="turbo" autoplay style="--plylab-first: rgb(200, 0, 200)"></plylab-game>`);
  await expect(game.element.locator(".token")).toHaveCSS("background-color", "rgb(200, 0, 200)");
  await expect(game.status).toHaveText("Game over");
  await expect(game.element.locator(".screen")).toBeHidden();
  await game.call("undo");
  await expect(game.element.getByText(`Steps ${(await game.history()).length}`)).toBeVisible();
});
