import { expect, expectAccessible, nextPaint, test } from "../support/test.js";

test("each game option, position, moves and link is live", async ({ embed }) => {
  const game = await embed("<plylab-game></plylab-game>");
  await game.set({ game: "gomoku", size: "9", rules: "freestyle", moves: "e5 f6" });
  expect([(await game.state()).size, await game.history()]).toEqual([9, ["e5", "f6"]]);

  await game.set({
    game: "snake",
    moves: null,
    columns: "6",
    rows: "8",
    goal: "3",
    tail: "solid",
    seed: "4",
  });
  expect(await game.call("toLink")).toBe(
    "v=1&game=snake&columns=6&goal=3&rows=8&seed=4&tail=solid",
  );

  await game.set({ game: "tictactoe", position: "x../.o./...", moves: "c1 c3" });
  expect((await game.state()).board).toEqual([0, null, 1, null, 1, null, null, null, 0]);

  await game.set({ link: "v=1&game=gomoku&moves=h8,i9,j10&at=2&human=both" });
  expect(await game.history()).toEqual(["h8", "i9"]);
  await game.button("Redo").click();
  await expect(game.status).toHaveText("White to move");
  await game.button("Restart").click();
  expect(await game.history()).toEqual(["h8", "i9"]);
});

test("a change of players or looks keeps the game", async ({ embed }) => {
  const game = await embed('<plylab-game human="both"></plylab-game>');
  await game.call("play", "a1");
  await game.set({ human: "none", ai: "random minimax", level: "1 3", theme: "dark" });
  await expect(game.reasons).toContainText("Minimax · depth 3");
  await game.set({ "ai-options": '[{}, {"depth": 2}]' });
  await expect(game.reasons).toContainText("Minimax · depth 2");
  await game.button("Start").click();
  await expect
    .poll(async () =>
      (await game.events("plylab-decision")).some(({ agent }) => agent === "random"),
    )
    .toBe(true);
  expect((await game.history())[0]).toBe("a1");
});

test("a figure holds still with its reasons until autoplay, and loop starts it again", async ({
  page,
  embed,
}) => {
  await page.clock.install();
  const game = await embed('<plylab-game human="none" moves="a1 b2 a2 c3"></plylab-game>');
  await expect(game.reasons).toContainText("The AI's choice: a3");
  await page.clock.runFor(5000);
  expect(await game.history()).toHaveLength(4);
  await game.set({ autoplay: "", loop: "", speed: "16" });
  await expect.poll(async () => (await game.events("plylab-end")).length).toBeGreaterThan(1);
});

test("readonly takes no input and offers no change", async ({ embed }) => {
  const game = await embed("<plylab-game readonly></plylab-game>");
  await game.cell("a1").click();
  await expect(game.reasons).toContainText("The AI's choice");
  expect(await game.history()).toEqual([]);
  await expect(game.button("Restart")).toHaveCount(0);
  await game.set({ readonly: false });
  await game.cell("a1").click();
  await game.hasMoves(2);
});

test("show and controls choose what is there, down to a bare board", async ({ embed }) => {
  const game = await embed("<plylab-game></plylab-game>");
  const buttons = () =>
    game.element
      .locator(".controls > button, .extras button")
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
  expect(await buttons()).toEqual(["Undo", "Redo", "Restart", "Hint"]);
  await game.set({ show: "moves help", controls: "step speed settings share", human: "none" });
  expect(await buttons()).toEqual(["Start", "Step", "Turn sound on", "Share"]);
  await game.button("Step").click();
  await game.hasMoves(1);
  await expect(game.element.locator("summary")).toHaveText([/Settings/, /Moves/, /How to play/]);

  await game.set({ show: "", controls: "", human: "both" });
  expect(await game.element.locator(".layout").innerText()).toBe("");
  await expect(game.element.getByRole("button").or(game.element.getByRole("textbox"))).toHaveCount(
    0,
  );
  await game.element.getByRole("gridcell", { name: /empty/ }).first().click();
  await game.hasMoves(2);
});

test("marks, coords and theme each redraw the board", async ({ page, embed }) => {
  const game = await embed("<plylab-game></plylab-game>");
  const seen = new Set();
  const isNewPicture = async () => {
    await nextPaint(page);
    const picture = await game.element.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    return !seen.has(picture) && seen.add(picture) !== undefined;
  };
  for (const change of [
    {},
    { marks: "a1 c3" },
    { coords: "numbers" },
    { coords: "none" },
    { theme: "dark" },
  ]) {
    await game.set(change);
    expect(await isNewPicture(), JSON.stringify(change)).toBe(true);
  }
  await game.set({ marks: "0,2 2,0" });
  expect(await isNewPicture()).toBe(false);

  await game.set({ theme: "auto" });
  const root = game.element.locator(".root");
  await expect(root).toHaveAttribute("data-theme", "light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveAttribute("data-theme", "dark");
});

test("a language without a translation falls back on English, and says so to screen readers", async ({
  embed,
}) => {
  const game = await embed('<plylab-game lang="sw"></plylab-game>');
  await expect(game.element.locator(".root")).toHaveAttribute("lang", "en");
  await expect(game.alert).toHaveText("");
});

test("a wrong attribute is named with its valid values, and the game is kept", async ({
  embed,
}) => {
  const game = await embed('<plylab-game game="gomoku" human="both"></plylab-game>');
  await game.call("play", "h8");
  const cases = {
    game: ["chess", "tictactoe, gomoku, snake"],
    size: ["99", "from 5 to 22"],
    rules: ["house", "freestyle"],
    position: ["xx/oo", "2 rows"],
    moves: ["h8 h8", "Move 2 is illegal"],
    link: ["v=9&game=gomoku", "version 9"],
    seed: ["-1", "from 0 to"],
    human: ["third", "first, second, both, none"],
    ai: ["oracle", "alphabeta, mcts, random"],
    level: ["1 2 3", "one for each side"],
    "ai-options": ['{"speed":1}', "seed, level"],
    speed: ["fast", "turbo"],
    show: ["everything", "reasons, moves"],
    controls: ["eject", "undo, restart, hint"],
    marks: ["z99", "points on the board"],
    coords: ["polar", "letters, numbers, none"],
    theme: ["<i>pink</i>", "auto, light, dark"],
    lang: ["not a tag", "language tag"],
    loop: ["maybe", "true, false"],
  };
  for (const [attribute, [value, valid]] of Object.entries(cases)) {
    const before = await game.element.getAttribute(attribute);
    await game.set({ [attribute]: value });
    await expect(game.alert).toContainText(attribute);
    await expect(game.alert).toContainText(valid);
    expect((await game.events("plylab-error")).at(-1).args.attribute).toBe(attribute);
    await game.set({ [attribute]: attribute === "lang" ? "" : before });
    await expect(game.alert).toHaveText("");
  }
  expect(await game.events("plylab-error")).toHaveLength(Object.keys(cases).length);
  expect(await game.history()).toEqual(["h8"]);
});

test("an author's own colours stay readable in either theme", async ({ page, embed }) => {
  const colours = "--plylab-background:#f6efe0;--plylab-text:#2a2118;--plylab-accent:#7a2440";
  const game = await embed(
    `<plylab-game theme="dark" show="reasons help" style="${colours}"></plylab-game>`,
  );
  await expect(game.reasons).toContainText("When the AI moves");
  await expectAccessible(page);
});

test("the typed move's example is legal", async ({ embed }) => {
  const game = await embed('<plylab-game position="x../.o./..x o" human="both"></plylab-game>');
  const hint = await game.element.getByRole("textbox").getAttribute("placeholder");
  await game.call("play", hint.slice(-2));
  await game.hasMoves(1);
});
