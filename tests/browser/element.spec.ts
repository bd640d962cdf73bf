import { article, expect, expectAccessible, test, widget } from "../support/test.js";

test("methods and events drive a game from a script", async ({ embed }) => {
  const game = await embed('<plylab-game moves="a1 c3" level="5" controls="undo"></plylab-game>');
  await game.call("play", "a2");
  await game.hasMoves(4);
  expect(await game.events("plylab-move")).toEqual([
    { move: "a2", side: 0, ply: 3 },
    { move: "a3", side: 1, ply: 4 },
  ]);
  expect(await game.events("plylab-decision")).toMatchObject([
    { move: "a3", side: 1, agent: "alphabeta", hint: false },
  ]);
  await expect(game.call("play", "a1")).rejects.toThrow("a1 is already taken");

  await game.call("undo");
  const link = await game.call("toLink");
  expect(link).toBe("v=1&game=tictactoe&moves=a1,c3,a2,a3&at=2&level=5&controls=undo");
  await game.call("resume", "v=1&game=gomoku&size=9&moves=e5,f6");
  await expect(game.call("resume", "v=1&game=chess")).rejects.toThrow("chess");
  expect([await game.history(), await game.element.getAttribute("size")]).toEqual([
    ["e5", "f6"],
    "9",
  ]);
  await game.set({ moves: null });
  await game.call("reset");
  expect(await game.history()).toEqual([]);
});

test("a listener may reset, change or remove the element in mid-event", async ({ page, embed }) => {
  const game = await embed('<plylab-game moves="a1 b2 a2 c3"></plylab-game>');
  const histories = await page.evaluate(async () => {
    const game = document.querySelector("plylab-game");
    const results = [];
    for (const react of [
      () => game.reset(),
      () => Object.assign(game, { game: "gomoku" }).history,
      () => game.remove(),
    ]) {
      game.addEventListener("plylab-move", react, { once: true });
      game.play("a3");
      await game.ready;
      results.push(game.history.length);
    }
    return results;
  });
  expect(histories.slice(0, 2)).toEqual([4, 4]);
  await expect(game.element).toHaveCount(0);
});

test("properties set before the script loads are kept, and content shows until it is ready", async ({
  page,
  site,
}) => {
  site.files.set("/early.html", {
    body: article("<plylab-game><p>A board goes here.</p></plylab-game>"),
  });
  await page.goto(`${site.origin}/early.html`);
  await page.evaluate(() =>
    Object.assign(document.querySelector("plylab-game"), { game: "gomoku", moves: "h8 i9" }),
  );
  const held = [];
  await page.route("**/*.wasm", (route) => void held.push(route));
  await page.addScriptTag({ type: "module", url: `${site.url}plylab.js` });
  await page.waitForFunction(() => document.querySelector("plylab-game").shadowRoot);
  await expect(page.getByText("A board goes here.")).toBeVisible();
  await expect(widget(page).call("play", "a1")).rejects.toThrow("no game yet");
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await widget(page).ready();
  await expect(page.getByText("A board goes here.")).toBeHidden();
  expect(await widget(page).history()).toEqual(["h8", "i9"]);
});

test("an element that leaves the page and comes back has its game", async ({ page, embed }) => {
  const game = await embed('<plylab-game link="v=1&game=gomoku&human=both"></plylab-game>');
  await game.call("play", "h8");
  const element = await game.element.elementHandle();
  await element.evaluate((game) => game.remove());
  await element.evaluate((game) => document.body.appendChild(game).ready);
  expect(await game.history()).toEqual(["h8"]);
  await expect(game.status).toHaveText("White to move");
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("a widget stores a best score only when it is given a storage name", async ({
  page,
  embed,
}) => {
  const game = await embed('<plylab-game game="snake" position="food:11,10"></plylab-game>');
  await game.call("play", "right");
  await expect(game.element.getByText("Best 1")).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await game.set({ storage: "lesson" });
  await game.call("reset");
  await game.call("play", "right");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    "plylab:lesson:v1:snake-best:20x20": "1",
    "plylab:lesson:v1:snake-own-game": expect.stringContaining('"score":1'),
  });
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any game, ${colorScheme}`, async ({ page, app }) => {
    await page.emulateMedia({ colorScheme });
    for (const route of [
      "v=1&game=tictactoe&moves=a1",
      "v=1&game=gomoku&size=9&moves=e5",
      "v=1&game=snake&human=none&moves=u",
    ]) {
      const game = await app(route);
      await game.element.getByText("Settings").click();
      await game.reasons.getByRole("button").first().click();
      await expectAccessible(page);
    }
    const game = await app("v=1&game=snake&moves=r10");
    await expect(game.status).toHaveText("Game over");
    await expectAccessible(page);
    await game.button("Share").click();
    await expectAccessible(page);
  });
}
