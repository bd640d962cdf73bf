import { expect, expectAccessible, test } from "../support/test.js";

test.use({ unfolded: true });

const HOMEWORK = "[[3,12,8],[2,4,6],[14,5,2]]";

const caption = (game) => game.element.locator(".tree-caption");
const scrub = (game) => game.element.locator(".stepper").getByRole("slider");

test("the homework tree has the value 3, and prunes 4 and 6", async ({ embed, page }) => {
  const game = await embed(`<plylab-game tree="${HOMEWORK}"></plylab-game>`);
  await expect(game.element.locator(".stage")).toHaveCount(0);
  const captions = [];
  await scrub(game).press("Home");
  const last = Number(await scrub(game).getAttribute("max"));
  for (let step = 0; step < last; step++) {
    await scrub(game).press("ArrowRight");
    captions.push(await caption(game).innerText());
  }
  expect(captions.join("\n")).toMatch(/4 and 6/);
  expect(captions.at(-1)).toMatch(/\b3\b/);
  await expectAccessible(page);
});

test("a link holds the tree and the step", async ({ embed, app }) => {
  const game = await embed(`<plylab-game tree="${HOMEWORK}" tree-step="7"></plylab-game>`);
  const said = await caption(game).innerText();
  const opened = await app(await game.call("toLink"));
  await expect(scrub(opened)).toHaveValue("7");
  await expect(caption(opened)).toHaveText(said);
});

test("a typed tree is searched, and a wrong one is explained", async ({ embed }) => {
  const game = await embed(`<plylab-game tree="${HOMEWORK}"></plylab-game>`);
  const field = game.element.getByRole("textbox");
  await field.fill("[[1,2],[3,x]]");
  await field.press("Enter");
  await expect(game.element.locator(".tree-editor .message")).toContainText('"x" at character 11');
  await expect(game.element).toHaveAttribute("tree", HOMEWORK);
  await field.fill("[[1,2],[77,99]]");
  await field.press("Enter");
  await expect(game.element).toHaveAttribute("tree", "[[1,2],[77,99]]");
  await game.ready();
  await scrub(game).press("End");
  await expect(caption(game)).toContainText("77");
});

test("a wrong tree attribute is named", async ({ embed }) => {
  const game = await embed(`<plylab-game tree="[[1,2]"></plylab-game>`);
  await expect(game.alert).toContainText("tree");
  expect((await game.events("plylab-error")).map(({ args }) => args.attribute)).toEqual(["tree"]);
});

test("the whole tic-tac-toe tree is counted, and can be scrubbed to its end", async ({ embed }) => {
  const game = await embed(
    `<plylab-game show="tree" tree-options='{"pruning":false}'></plylab-game>`,
  );
  await expect(game.element.locator(".tree-options")).toContainText("549,946");
  await scrub(game).press("End");
  await expect(caption(game)).toHaveAttribute("data-kind", "return");
});

test("the tree follows the gomoku board", async ({ embed }) => {
  const game = await embed(
    `<plylab-game game="gomoku" human="both" moves="h8" show="tree"></plylab-game>`,
  );
  await expect(game.element.locator(".tree-notes")).toContainText("White");
  const before = await game.element.locator(".tree-notes .footnote").innerText();
  await game.cell("i9").click();
  await expect(game.element.locator(".tree-notes .footnote")).not.toHaveText(before);
});

test("a node is named by its move, and pictures the position after it", async ({ embed }) => {
  const game = await embed(
    `<plylab-game human="both" moves="a1 b2 c3 a3 c1" show="tree" tree-options='{"depth":1}'></plylab-game>`,
  );
  const nodes = game.element.getByRole("treeitem");
  await expect(nodes.locator("title")).toHaveText([
    /^Root, MAX/,
    /MAX plays b3/,
    /MAX plays a2/,
    /MAX plays c2/,
    /MAX plays b1/,
  ]);
  const rings = await nodes
    .locator(".ring")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d").split("M").length - 1));
  expect(rings).toEqual([2, 3, 3, 3, 3]);
  await expect(game.element.locator(".tree-notes")).toContainText("MAX is O and MIN is X. A win");
});

test("a game without an evaluation says that it has no tree", async ({ embed }) => {
  const game = await embed(`<plylab-game game="snake" show="tree"></plylab-game>`);
  await expect(game.element.locator(".stepper")).toContainText("has no search tree");
  expect(await game.events("plylab-error")).toEqual([]);
});

test("wrong options are named, and the defaults used meanwhile", async ({ embed }) => {
  for (const [options, code] of [
    ["{pruning", "unreadable-options"],
    ["[1]", "options-not-object"],
    ['{"prune":false}', "unknown-option"],
  ]) {
    const game = await embed(
      `<plylab-game tree="${HOMEWORK}" tree-options='${options}'></plylab-game>`,
    );
    await expect(caption(game)).toContainText("4 and 6");
    const errors = await game.events("plylab-error");
    expect(errors).toMatchObject([{ args: { attribute: "tree-options", cause: { code } } }]);
  }
});
