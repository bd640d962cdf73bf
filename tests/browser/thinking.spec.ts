import { expect, test } from "../support/test.js";

const ENDLESS = `<plylab-game game="gomoku" moves="h8 i9" level="5" ai-options='{"ms":600000}'></plylab-game>`;

async function midSearch(embed) {
  const game = await embed(ENDLESS);
  await game.cell("j6").click();
  await expect(game.reasons).toContainText("Best so far");
  return game;
}

for (const [name, interrupt, history] of [
  ["undo", (game) => game.button("Undo").click(), ["h8", "i9"]],
  ["restart", (game) => game.button("Restart").click(), ["h8", "i9"]],
  ["a change of game", (game) => game.set({ game: "tictactoe", moves: "a1 b2" }), ["a1", "b2"]],
]) {
  test(`${name} ends a search that would take ten minutes, and frees its worker`, async ({
    page,
    embed,
  }) => {
    const game = await midSearch(embed);
    await interrupt(game);
    expect(await game.history()).toEqual(history);
    await game.set({ aiOptions: '{"depth":2}' });
    await game.cell("c3").click();
    await game.hasMoves(4);
    expect((await game.history()).slice(0, 3)).toEqual([...history, "c3"]);
    expect(await game.events("plylab-decision")).toHaveLength(1);
    await expect.poll(() => page.workers().length).toBe(1);
  });
}

test("a reply that is already on its way when the position changes never lands", async ({
  page,
  embed,
}) => {
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    window.held = [];
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(listener) {
        set.call(this, (event) =>
          event.data.type === "plan" ? window.held.push(() => listener(event)) : listener(event),
        );
      },
    });
  });
  const game = await embed('<plylab-game level="5" speed="turbo"></plylab-game>');
  await game.call("play", "a1");
  await page.waitForFunction(() => window.held.length === 1);
  await game.call("undo");
  await game.call("play", "b2");
  await page.waitForFunction(() => window.held.length === 2);
  await page.evaluate(() => window.held.forEach((deliver) => void deliver()));
  await game.hasMoves(2);
  expect((await game.events("plylab-decision")).map(({ move }) => move)).toEqual([
    expect.stringMatching(/^[ac][13]$/),
  ]);
});

for (const [death, kill] of [
  ["throws", () => setTimeout(() => self.missing.property)],
  ["stops without a word", () => setTimeout(() => self.close())],
]) {
  test(`a worker that ${death} is replaced and the game goes on`, async ({
    page,
    embed,
    context,
  }) => {
    context.removeAllListeners("weberror");
    const game = await embed('<plylab-game game="gomoku"></plylab-game>');
    await game.cell("h8").click();
    await game.hasMoves(2);
    const [worker] = page.workers();
    await worker.evaluate(kill);
    await expect.poll(() => page.workers()).not.toContain(worker);
    await game.cell("a1").click();
    await game.hasMoves(4);
    await expect(game.alert).toHaveText("");
  });
}
