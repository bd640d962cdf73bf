import { expect, expectAccessible, test } from "../support/test.js";

const figure = (game, moves, more = "") =>
  `<plylab-game game="${game}" moves="${moves}" seed="1" unfolded ${more}></plylab-game>`;
const dockOf = (game) => game.element.locator(".dock");

test("a move that the AI passed over is refuted, and the game stays as it is", async ({
  embed,
  page,
}) => {
  const game = await embed(figure("gomoku", "h8 a1 i8 a15"));
  await game.cell("j8").click();
  await game.hasMoves(6);
  await expect(game.reasons).toContainText("Blocks an open three");
  const history = await game.history();
  const events = await game.events("plylab-move");

  await game.button("Why not…?").click();
  await expect(game.status).toHaveText("Try a move for White");
  await game.cell("h8").click();
  await expect(game.alert).toContainText("h8");
  await game.cell("o1").click();
  await expect(dockOf(game)).toContainText(/o1 (loses by force|is met by \w+ and loses)/);
  await expect(dockOf(game)).toContainText("Black: Makes an open four");
  await expect(game.alert).toBeEmpty();
  await expectAccessible(page);

  await game.button("Done").click();
  await expect(game.status).toHaveText("Your turn");
  expect([await game.history(), await game.events("plylab-move")]).toEqual([history, events]);
});

test("the player's own moves are judged, the last and the next", async ({ embed }) => {
  const game = await embed(figure("tictactoe", "b2", 'human="second" level="5"'));
  await game.cell("b1").click();
  await game.hasMoves(3);
  await game.button("Why not…?").click();
  await dockOf(game).getByRole("button", { name: "b1" }).click();
  await expect(dockOf(game)).toContainText(/b1 loses by force: \w+ starts a win in 3 moves/);
  await game.cell("a1").click();
  await expect(dockOf(game)).toContainText("Nothing refutes a1");

  await game.button("Next").click();
  await game.element.getByRole("gridcell", { name: /empty/ }).first().click();
  await expect(dockOf(game)).toContainText("but so does every other move");
  // A change to the game ends the question.
  await game.call("undo");
  await expect(dockOf(game)).toHaveCount(0);
});

test("a candidate in the list leads to its refutation, in the game's notation", async ({
  embed,
}) => {
  const game = await embed(figure("xiangqi", "", 'level="3"'));
  await game.call("play", "h2e2");
  await game.hasMoves(2);
  const candidate = game.reasons.locator(".candidate").nth(2);
  const name = await candidate.locator(".move").innerText();
  await candidate.click();
  await game.button("Why not this move?").click();
  await expect(dockOf(game)).toContainText(/the chance to win (is|falls from) \d+%/);
  await expect(dockOf(game)).toContainText(name);
});

test("a review is one click from the result, and a position is tried again", async ({
  embed,
  page,
}) => {
  const game = await embed(figure("tictactoe", "b2 b1 a1 c3 a2 c2 a3", 'human="second"'));
  await game.button("Review").click();
  const mistakes = game.element.locator(".mistakes li");
  await expect(mistakes).toHaveText([/O lost with move 2, b1.\s+With best play: draw → loss/]);
  await expectAccessible(page);

  await game.button("Try again").click();
  await expect(game.status).toHaveText("Find a better move for O");
  await game.cell("a2").click();
  await expect(dockOf(game)).toContainText("a2 loses by force");
  await game.cell("c3").click();
  await expect(dockOf(game)).toContainText("Nothing refutes c3");
  await game.button("Play on").click();
  await game.hasMoves(3);
  expect((await game.history()).slice(0, 2)).toEqual(["b2", "c3"]);
  // The review stays with the game that it was asked about.
  await expect(mistakes).toHaveCount(1);
});

for (const [moves, loser] of [
  ["h8 i9 i8 j10 j8 a1", "White lost with move [246]"],
  ["h8 h10 i8 i10 j8 j10 a1", "Black lost with move 7, a1"],
]) {
  test(`the review of ${moves} agrees with the analysis beside it`, async ({ embed }) => {
    const game = await embed(figure("gomoku", moves, 'show="analysis"'));
    const winner = loser.startsWith("White") ? "Black" : "White";
    await expect(game.element.locator(".verdict")).toContainText(`${winner} has a forced win`);
    await game.button("Review the game").click();
    const mistakes = game.element.locator(".mistakes");
    await expect(mistakes).toContainText(new RegExp(loser));

    // Wherever the reader looks, the review's figure is the analysis's best line.
    const line = mistakes.locator("li", { hasText: "lost with" });
    const number = Number(/move (\d+)/.exec(await line.innerText())[1]);
    await game.element.getByRole("slider").fill(String(number - 1));
    await game.hasMoves(number - 1);
    const figures = () =>
      game.element.locator(".analysis").evaluate((card, number) => {
        const said = [...card.querySelectorAll(".mistakes li")].find((each) =>
          each.textContent.includes(`move ${number},`),
        );
        const best = card.querySelector(".lines .score").textContent;
        // A deeper search may find that the game was lost before, and then the review says so too.
        const before = /(\d+%) →/.exec(said?.textContent ?? "0% →")[1];
        return [{ win: "100%", loss: "0%" }[best] ?? best, before];
      }, number);
    const [best, before] = await figures();
    expect(before).toBe(best);
  });
}

test("scores are a chance to win, and a level's noise is kept out of them", async ({ embed }) => {
  const game = await embed(figure("gomoku", "h8 i9", 'level="1"'));
  await game.cell("a1").click();
  await expect(game.reasons).toContainText("Why the AI played");
  await expect(game.reasons.locator(".unit")).toHaveText("Its chance to win");
  const [{ candidates }] = (await game.events("plylab-decision")).slice(-1);
  const { value } = candidates[0].terms.find(({ name }) => name === "shapes");
  const percent = Math.round(100 / (1 + Math.exp(-value / 200)));
  await expect(game.reasons.locator(".score").first()).toHaveText(`${percent}%`);
  await expect(game.reasons).toContainText("plays loosely on purpose");
  await game.reasons.locator(".candidate").first().click();
  await expect(game.reasons.locator(".detail")).toContainText("Random, on purpose");
});
