import { readFileSync } from "node:fs";
import { load } from "../../dist/engine.js";
import { expect, expectAccessible, test } from "../support/test.js";

const lab = await load();
const puzzlesOf = (game) =>
  JSON.parse(
    readFileSync(new URL(`../../www/games/${game}/puzzles.json`, import.meta.url), "utf8"),
  );
const linesOf = (game) =>
  lab.newAgent(game.name, "alphabeta", { seed: 1, lines: 3 }).think(game, { nodes: 60_000 })
    .candidates;

async function enter(game, move) {
  const entry = game.element.locator(".entry");
  await entry.fill(move);
  await entry.press("Enter");
}

/** Follows the panel's own answers to the end. */
async function followAnswers(game) {
  const dock = game.element.locator(".dock");
  while ((await game.status.innerText()) !== "Solved!") {
    await game.button("Answer").click();
    await expect(dock).toContainText("wins. Play it");
    await enter(game, /(\S+) wins/.exec(await dock.innerText())[1]);
    await expect(dock).toContainText(/Right|That is the win/);
  }
}

for (const name of ["gomoku", "xiangqi"]) {
  test(`${name}: a wrong move is refuted, and either of two wins is accepted`, async ({
    app,
    page,
  }) => {
    const puzzles = puzzlesOf(name);
    const linesAt = ({ position }) => linesOf(lab.newGame(name, { position }));
    const index = puzzles.findIndex((puzzle) => puzzle.moves > 1 && linesAt(puzzle)[1].winIn > 0);
    const [first, second, wrong] = linesAt(puzzles[index]);

    const game = await app(name);
    await page.getByRole("button", { name: "Puzzles" }).click();
    const group = game.element.locator("details", {
      hasText: `Win in ${puzzles[index].moves} moves`,
    });
    if ((await group.getAttribute("open")) === null) await group.locator("summary").click();
    await game.button(`Puzzle ${index + 1}`).click();
    await expect(game.status).toContainText(`wins in ${puzzles[index].moves} moves`);
    const dock = game.element.locator(".dock");
    await enter(game, wrong.move);
    await expect(dock).toContainText(/lets a forced win slip|loses/);
    await expectAccessible(page);
    for (const { move } of [second, first]) {
      await game.button("Restart").click();
      await enter(game, move);
      await expect(dock).toContainText("Right.");
    }
    await followAnswers(game);
    await expect(game.button(`Puzzle ${index + 1}`)).toHaveText(String(index + 1));
    expect(await game.history()).toEqual([]);
  });
}

test("a solved puzzle is remembered, and so is the one that is open", async ({ app, page }) => {
  const game = await app("v=1&game=xiangqi&human=both&show=puzzles");
  await enter(
    game,
    linesOf(lab.newGame("xiangqi", { position: puzzlesOf("xiangqi")[0].position }))[0].move,
  );
  await expect(game.status).toHaveText("Solved!");
  await game.button("Next puzzle").click();
  await page.reload();
  await expect(game.button("Puzzle 1, solved")).toBeVisible();
  await expect(game.button("Puzzle 2")).toHaveAttribute("aria-pressed", "true");
});

test("each day has its own puzzle", async ({ embed, page }) => {
  const game = await embed('<plylab-game game="gomoku" show="puzzles"></plylab-game>');
  const titles = [];
  for (const time of ["2027-03-01T00:10", "2027-03-01T23:50", "2027-03-02T00:10"]) {
    await page.clock.setFixedTime(new Date(time));
    await game.button("Next puzzle").click();
    await game.button("Today's puzzle").click();
    titles.push(await game.element.locator(".puzzles > .title").innerText());
  }
  expect(titles[1]).toBe(titles[0]);
  expect(titles[2]).not.toBe(titles[0]);
});
