import { readFileSync } from "node:fs";
import { hasHistory, paste } from "../support/library.js";
import { expect, expectAccessible, test, widget } from "../support/test.js";
import { click, figure, listedMoves } from "../support/xiangqi.js";

const ANALYSIS = figure('show="moves analysis"');
const PGN = `[Game "Chinese Chess"]
[Red "<i>Hu</i>"]
1. 炮二平五 {The central cannon.} 马８进７ (1... 炮８平５ 2. 马二进三) 2. 马二进三 *`;

const pieceCount = async (game) => (await game.state()).board.filter(Boolean).length;

test("a record keeps its variations and comments, through a saved file too @slow", async ({
  embed,
  page,
}) => {
  const game = await embed(ANALYSIS);
  await paste(game, PGN);
  await hasHistory(game, "h2e2 h9g7 h0g2");
  await expect(game.element.locator(".lines li").first()).toContainText(/([A-Z]\S[-+=]\d\s*){2}/);
  await expectAccessible(page);
  const save = async (name) => {
    const download = page.waitForEvent("download");
    await game.button(name).click();
    return (await download).path();
  };
  const path = await save("Save PGN");
  expect(readFileSync(await save("Save FEN"), "utf8")).toContain("/1C2C1N2/9/RNBAKAB1R b");

  await game.call("reset");
  await game.element.locator("input[type=file]").setInputFiles(path);
  await hasHistory(game, "h2e2 h9g7 h0g2");
  await expect(game.element.locator(".tags")).toContainText("<i>Hu</i>");
  await expect(game.element.locator("li.comment")).toHaveText("The central cannon.");
  await game.button("Another move 2: C8=5").click();
  await expect(listedMoves(game)).toContainText(["C2=5", "C8=5", "H8+7", "H2+3"]);
});

test("a record's illegal move is named in the reader's language @slow", async ({ embed }) => {
  const game = await embed(figure('show="analysis" lang="ru"'));
  await game.element.locator(".analysis textarea").fill("1. h2e2 h9g7 2. b0d1");
  await game.button("Открыть").click();
  await expect(game.element.locator(".analysis .message")).toContainText("закрывает коню путь");
  await game.element.locator(".analysis .message button").click();
  await hasHistory(game, "h2e2 h9g7");
});

test("a review names the move that dropped a chariot @slow", async ({ embed }) => {
  const game = await embed(ANALYSIS);
  await game.set({ moves: "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h6 g6g5 h6h7 h9h7 b0c2" });
  await game.button("Review the game").click();
  const finding = game.element.locator(".analysis p", {
    hasText: "Red went wrong with move 9, R2+1",
  });
  await finding.getByRole("button", { name: "Try again" }).click();
  await expect(game.status).toHaveText("Find a better move for Red");
});

test("the stepper writes each move from its own position, and draws the pieces @slow", async ({
  embed,
}) => {
  const game = await embed(figure('show="tree" human="both" notation="chinese"'));
  const nodes = (level) => game.element.locator(`.node[aria-level="${level}"]`);
  await expect(nodes(1).locator(".picture > g")).toHaveCount(32);
  await expect(nodes(2).first()).toContainText(/plays \S[一二三四五六七八九][进退平]/);
  await expect(nodes(3).first()).toContainText(/plays \S[１-９][进退平]/);
  await click(game, "h2h9");
  await expect(nodes(1).locator(".picture > g")).toHaveCount(31);
  await expect(game.element.locator(".tree-caption")).toContainText("plays 车９平８");
});

test("a match is played and replayed in the arena @slow", async ({ embed }) => {
  const game = await embed(figure('show="arena" human="none" ai="alphabeta random" level="2"'));
  await game.element.getByRole("spinbutton").first().fill("4");
  await game.element.locator(".launch button").click();
  await expect(game.element.locator("progress")).toHaveAttribute("value", "4");
  await expect(game.element.locator(".standings tbody tr").first()).toContainText("0 lost");
  await game.element.locator(".games button").first().click();
  await game.element.getByRole("slider").press("End");
  await expect(game.element.locator(".ruling-note")).not.toBeEmpty();
});

test("the lesson's figures show what its text says @slow", async ({ app, page }) => {
  await app("lessons/xiangqi");
  const [greedy, careful, trapped] = [0, 1, 2].map((index) => widget(page, index));
  const expectTree = async ({ element }, depth, conclusion, node) => {
    await element.getByRole("combobox", { name: "Depth" }).selectOption(depth);
    await expect(element.locator(".tree-caption")).toContainText(conclusion);
    await expect(element.locator('.node[aria-level="2"]', { hasText: node })).toHaveCount(1);
  };
  await expectTree(greedy, "1", "MAX plays e3e6", "MAX plays e3e6. Value 100.");
  await expectTree(greedy, "2", "worth 0", "MAX plays e3e6. Value −800.");
  await careful.element.scrollIntoViewIfNeeded();
  await expect(careful.reasons).toContainText(/The AI's choice: (?!e3e6).*depth 1 /s);
  await expectTree(trapped, "2", "MAX plays f7f8", "MAX plays f7f8. Value −100.");
  await expectTree(trapped, "4", "worth −300", "MAX plays f7f8. Value −500.");
});

test("Restart leaves a set-up position, even one in which the AI starts @slow", async ({ app }) => {
  const position = encodeURIComponent("3k5/9/9/9/9/9/9/9/R8/4K4 b");
  const game = await app(`v=1&game=xiangqi&position=${position}&autoplay=true`);
  await game.hasMoves(1);
  await game.button("Restart").click();
  await expect.poll(() => pieceCount(game)).toBe(32);
});

test("Restart goes first to the start of an opened ending @slow", async ({ app, page }) => {
  const game = await app("xiangqi");
  await page.getByText("Analyse", { exact: true }).click();
  await paste(game, "3k5/9/9/9/9/9/9/9/R8/4K4 w moves a1a2 (a1a3) d9d8");
  await hasHistory(game, "a1a2 d9d8");
  await expect(game.element.getByText("This record has variations")).toBeVisible();
  await game.button("Restart").click();
  await game.hasMoves(0);
  expect(await pieceCount(game)).toBe(3);
  await expect(game.element.getByText("This record has variations")).toBeHidden();
  await game.button("Restart").click();
  await expect.poll(() => pieceCount(game)).toBe(32);
});

test("a record that plays on after a repetition keeps its count in a link @slow", async ({
  embed,
}) => {
  const cycle = "b0c2 b9c7 c2b0 c7b9 ";
  const game = await embed(ANALYSIS);
  await paste(game, `${cycle.repeat(2)}h2e2`);
  await game.hasMoves(9);
  await game.set({ link: await game.call("toLink") });
  await game.call("undo");
  await click(game, cycle);
  await expect(game.element).toContainText("came up 4 times");
});
