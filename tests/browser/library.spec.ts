import { readFileSync } from "node:fs";
import {
  chooseTool,
  fillStorage,
  hasHistory,
  openLibrary,
  playAll,
  reload,
} from "../support/library.js";
import { expect, expectAccessible, test, widget } from "../support/test.js";

const code = (game) => game.element.getByRole("textbox", { name: /^Your code in/ });
const bot = (name) =>
  `const chooseMove = (game) => game.legalMoves().at(-1); console.log("${name}");`;
const runs = (game) => game.element.locator(".runs li");

async function train(game) {
  await game.button("Start training").click();
  await expect(game.element.locator(".counts")).not.toContainText(/^0 /);
  await game.button("Step through training").click();
  await expect(game.element.locator(".transition")).toBeVisible();
}

function upload(library, text) {
  const file = { name: "library.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return library.dialog.locator("input[type=file]").setInputFiles(file);
}

async function download(page, library) {
  const started = page.waitForEvent("download");
  await library.button("Export").click();
  return readFileSync(await (await started).path(), "utf8");
}

test("an entry is renamed, deleted, brought back and erased", async ({ page, app }) => {
  const game = await app("tictactoe");
  await game.set({ human: "both" });
  await playAll(game, "a1 b1 a2 b2 a3");
  const library = await openLibrary(page);
  await expect(library.rows).toHaveText([/Tic-tac-toe.*X wins · 5 moves/s]);
  await expect(library.rows.locator("svg .piece")).toHaveCount(2);
  await library.button(/^Rename/).click();
  await page.keyboard.type("<i>First</i>\n");
  await expect(library.rows.locator("b")).toHaveText("<i>First</i>");
  await expectAccessible(page);

  await library.button(/^Delete </).click();
  await expect(library.rows).toHaveCount(0);
  await library.button("Undo").click();
  await library.button(/^Delete </).click();
  await library.button("Deleted").click();
  await library.button("Erase").dblclick();
  await expect(library.rows).toHaveCount(1);
  await library.button("Erase for good?").click();
  await expect(library.rows).toHaveCount(0);
});

test("a game that only AIs played is kept on request, and records push nothing out @slow", async ({
  page,
  app,
}) => {
  const game = await app("gomoku");
  await game.set({ human: "none", level: "1", speed: "16", autoplay: true });
  await expect.poll(async () => (await game.events("plylab-end")).length).toBe(1);
  let library = await openLibrary(page);
  await expect(library.rows).toHaveCount(0);
  await library.button("Keep it").click();
  await expect(library.rows).toHaveCount(1);
  await library.close();

  await chooseTool(page, "Analyse");
  for (let row = 3; row < 15; row++) {
    await game.element.locator(".analysis textarea").fill(`a1 a${row} b1 b2 c1 c2 d1 d2 e1`);
    await game.button("Open").click();
  }
  library = await openLibrary(page);
  await expect(library.rows).toHaveCount(13);
});

test("a failed save is said at once, and mended by the next", async ({ page, app }) => {
  await page.addInitScript(fillStorage);
  const game = await app("tictactoe");
  await game.set({ human: "both" });
  await game.cell("a1").click();
  await expect(page.locator(".notice")).toContainText("could not be saved");
  await page.evaluate(() => Object.assign(window, { hasRoom: true }).hasRoom);
  await game.cell("b2").click();
  await expect(page.locator(".notice")).toHaveCount(0);
  await expect((await openLibrary(page)).rows).toHaveText([/2 moves/]);

  await page.reload();
  await chooseTool(page, "Your code");
  await code(game).fill("// mine");
  await expect(game.element.locator(".coding .message")).toContainText("could not be saved");
});

test("what could not be saved can be exported, and is saved once there is room", async ({
  page,
  app,
}) => {
  await page.addInitScript(fillStorage);
  const game = await app("tictactoe");
  await game.set({ human: "both" });
  await playAll(game, "a1 b2");
  await game.button("Restart").click();
  const library = await openLibrary(page);
  expect(JSON.parse(await download(page, library)).works[0].content.moves).toEqual(["a1", "b2"]);
  await page.evaluate(() => Object.assign(window, { hasRoom: true }).hasRoom);
  await library.button("Games").click();
  await expect(library.dialog.locator(".notice")).toHaveCount(0);
  await library.close();
  await expect(page.locator(".notice")).toHaveCount(0);
  await reload(page);
  await expect((await openLibrary(page)).rows).toHaveText([/2 moves/]);
});

test("two tabs keep their own bots, and the example replaces neither @slow", async ({
  page,
  context,
  app,
}) => {
  const first = await app("tictactoe");
  await chooseTool(page, "Your code");
  await first.button("JavaScript").click();
  await code(first).fill(bot("one"));
  const tab = await context.newPage();
  const second = await app("tictactoe", tab);
  await chooseTool(tab, "Your code");
  await expect(code(second)).toContainText('"one"');
  await code(second).fill(bot("two"));

  await first.button("Run").click();
  await expect(first.element.getByRole("log")).toHaveText("one");
  await first.button("Back to the example").click();
  await reload(tab);
  await expect(code(second)).toContainText('"two"');
  for (const [index, name] of ["two", "one"].entries()) {
    const library = await openLibrary(page, "Bots");
    await expect(library.rows).toHaveCount(2);
    await library.open(index);
    await expect(code(first)).toContainText(`"${name}"`);
  }
});

test("two figures in a page keep their own bots", async ({ page, embed }) => {
  await embed('<plylab-game show="bot"></plylab-game>'.repeat(2));
  const figures = [widget(page, 0), widget(page, 1)];
  for (const [index, figure] of figures.entries()) await code(figure).fill(`// figure ${index}`);
  const expectOwn = async () => {
    await page.reload();
    for (const [index, figure] of figures.entries())
      await expect(code(figure)).toHaveText(`// figure ${index}`);
  };
  await expectOwn();
  await expect(figures[0].element.getByRole("option", { name: /1 line/ })).toHaveCount(1);
  // As on another day.
  await page.addInitScript(() => sessionStorage.clear());
  await expectOwn();
});

test("every run keeps its agent through another tool, a reload and another tab @slow", async ({
  page,
  context,
  app,
}) => {
  const game = await app("snake");
  await chooseTool(page, "Train");
  await game.set({ ai: "greedy" });
  await game.element.locator(".training select").first().selectOption("table");
  await train(game);
  await expect(game.element.locator(".settings summary")).toContainText("Q-table");
  await game.element.locator(".training .buttons button").nth(2).click();
  await train(game);
  await expect(runs(game)).toHaveCount(2);
  const summaries = (shown) => runs(shown).locator("> div").allInnerTexts();
  const before = await summaries(game);

  const tab = await context.newPage();
  const other = await app("snake", tab);
  await chooseTool(tab, "Train");
  await expect(runs(other)).toHaveCount(2);
  await train(other);

  await chooseTool(page, "Play");
  await chooseTool(page, "Train");
  await reload(page);
  await expect(runs(game)).toHaveCount(3);
  expect(await summaries(game)).toEqual(expect.arrayContaining(before));
  await game.button("Remove run 1").click();
  await game.button("Bring back run 1").click();
  await game.button("Resume run 1").click();
  await expect(runs(game).first()).toContainText("Run 1");
  await expect((await openLibrary(page, "Training")).rows).toHaveCount(3);
});

test("a wide network keeps its curve @slow", async ({ page, embed }) => {
  const game = await embed(
    `<plylab-game game="snake" columns="6" rows="6" show="training" unfolded storage="wide" train-options='{"hidden":[256,256]}'></plylab-game>`,
  );
  const curve = async () => {
    const started = page.waitForEvent("download");
    await game.button("Curves as CSV").click();
    // The last digit of a number may change on its way through JSON.
    return readFileSync(await (await started).path(), "utf8").replace(/(\.\d{6})\d+/g, "$1");
  };
  await train(game);
  const before = await curve();
  await page.reload();
  await expect(game.element.locator(".counts")).not.toContainText(/^0 /);
  expect(await curve()).toBe(before);
});

test("an arena's results outlast a change of tool, and Start plays a game's own moves", async ({
  page,
  app,
}) => {
  const game = await app("tictactoe");
  await chooseTool(page, "Arena");
  await game.element.locator(".launch button").click();
  await expect(game.element.locator("progress")).toHaveAttribute("value", "20");
  await chooseTool(page, "Play");
  await chooseTool(page, "Arena");
  await game.set({ speed: "16", ai: "random" });
  await game.element.locator(".games button").first().click();
  await game.element
    .getByRole("slider")
    .fill(await game.element.getByRole("slider").getAttribute("max"));
  const played = await game.history();
  await game.element.getByRole("slider").fill("0");
  await game.button("Start").click();
  await hasHistory(game, played.join(" "));
  await expect(game.element.locator(".replay")).toBeVisible();
});

test.describe("with all that the first release stored", () => {
  const dump = JSON.parse(
    readFileSync(new URL("../data/storage-dump-v1.json", import.meta.url), "utf8"),
  );

  test.beforeEach(({ page }) =>
    page.addInitScript((dump) => {
      if (window !== top) return;
      for (const [storage, keys] of Object.entries(dump))
        for (const [key, value] of Object.entries(keys)) window[storage][key] ??= value;
      localStorage["plylab:app:v1:save:late"] =
        '{"id":"late","route":"gomoku","game":"gomoku","link":"v=1&game=gomoku&moves=o15&human=both","moves":1,"savedAt":1e20}';
      localStorage["plylab:app:v1:save:broken"] = "{";
    }, dump),
  );

  async function expectWhole(page, game) {
    const open = async (list, which) => (await openLibrary(page, list)).open(which);
    for (const [which, moves] of [
      ["5 moves", "a1 b1 a2 b2 a3"],
      [/Tic-tac-toe.*1 move/s, "b2"],
      [/Gomoku.*1 move/s, "o15"],
    ]) {
      await open("Games", which);
      await hasHistory(game, moves);
    }
    await open("Games", /Tactics/s);
    await expect.poll(async () => (await game.state())?.title).toBe("Ford");
    await open("Scenarios", "Earlier");
    await expect(game.element.locator(".verdict")).toContainText("Earlier");
    await open("Bots", 0);
    await expect(code(game)).toContainText("最后一步");
    await open("Training", 0);
    await expect(runs(game)).toHaveText([/Run 2, Q-table/, /Run 1, Q-table/]);
  }

  test("the app has it all, once @slow", async ({ page, app }) => {
    const game = await app();
    await hasHistory(game, "e5 f6");
    await game.button("Redo").click();
    await game.cell("a1").click();
    await reload(page);
    const saves = Object.keys(dump.localStorage).filter((key) => key.includes(":save:"));
    const library = await openLibrary(page);
    // The late save, a bot, two scenarios and two runs.
    await expect(library.rows).toHaveCount(saves.length + 6);
    await library.close();
    await expectWhole(page, game);
    const left = await page.evaluate(() => ({ ...localStorage }));
    for (const key of saves) expect(left[key]).toBe(dump.localStorage[key]);
  });

  test("a widget has its bot", async ({ page, embed }) => {
    await embed(
      '<plylab-game show="bot" storage="lesson"></plylab-game><plylab-game game="gomoku" show="bot"></plylab-game>',
    );
    await expect(code(widget(page, 0))).toHaveText("// named storage");
    await expect(code(widget(page, 1))).toHaveText("// unnamed storage");
  });

  test("it goes through a file to another browser @slow", async ({ page, browser, app }) => {
    await app();
    const text = await download(page, await openLibrary(page));
    const tab = await browser.newPage();
    const game = await app("", tab);
    const library = await openLibrary(tab);
    const { length } = JSON.parse(text).works;
    await upload(library, `\uFEFF${text.replaceAll("\n", "\r\n")}`);
    await expect(library.dialog.getByRole("status")).toHaveText(`Added: ${length}.`);
    await upload(library, text);
    await expect(library.dialog.getByRole("status")).toHaveText(
      `Added: 0. Already here: ${length}.`,
    );
    await upload(library, text.slice(0, -9));
    await expect(library.dialog.getByRole("status")).toContainText("cut short");
    await library.close();
    await expectWhole(tab, game);
    await tab.close();
  });
});

test("damaged entries hide no other, and a thousand are read a page at a time", async ({
  page,
  app,
}) => {
  const game = await app("tictactoe");
  await game.set({ human: "both" });
  await game.cell("b2").click();
  const library = await openLibrary(page);
  const file = JSON.parse(await download(page, library));
  const [{ entry, content }] = file.works;
  const copy = (id, changes, ownContent = content) => ({
    entry: { ...entry, id, savedAt: 1, ...changes },
    content: ownContent,
  });
  const works = [
    copy("a", { savedAt: 1e20, picture: { pieces: 7 }, facts: null }),
    copy("b", { savedAt: 3, name: "Illegal" }, { ...content, moves: ["z9"] }),
    { entry: {} },
    ...Array.from({ length: 1000 }, (_, index) => copy(String(index))),
  ];
  await upload(library, JSON.stringify({ ...file, works }));
  await expect(library.dialog.getByRole("status")).toHaveText(
    "Added: 1,002. Damaged, and left out: 1.",
  );
  await expect(library.rows).toHaveCount(30);
  await expect(library.rows.first()).toContainText("A damaged entry");
  await library.button("Show more").click();
  await expect(library.rows).toHaveCount(60);
  await library.open("Illegal");
  await expect(page.locator(".notice")).toContainText("z9");
});
