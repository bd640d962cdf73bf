// The code panel, by JavaScript. python.spec.ts has what is particular to Python.

import { load } from "../../dist/engine.js";
import { codePanel, fence } from "../support/code.js";
import { openLibrary, reload } from "../support/library.js";
import { expect, expectAccessible, nextPaint, test, widget } from "../support/test.js";

const BOT = `<plylab-game show="bot arena" speed="16"></plylab-game>`;
const LAST_MOVE = "function chooseMove(game) { return game.legalMoves().at(-1); }";

const ROWS_ONLY = `function winner(board) {
  console.log("asked");
  for (const [a, b, c] of board) if (a !== null && a === b && b === c) return a;
  return null;
}`;

async function inJavaScript(embed, attributes) {
  const game = await embed(`<plylab-game show="code" speed="16" ${attributes}></plylab-game>`);
  await game.button("JavaScript").click();
  return [game, codePanel(game)];
}

for (const name of ["tictactoe", "gomoku", "snake", "tactics", "xiangqi"]) {
  test(`the example plays ${name}${name === "xiangqi" ? " @slow" : ""}`, async ({ embed }) => {
    const game = await embed(`<plylab-game game="${name}" show="bot" speed="16"></plylab-game>`);
    await game.button("Run").click();
    await expect.poll(async () => (await game.history()).length).toBeGreaterThan(4);
    expect(await game.events("plylab-error")).toEqual([]);
    expect((await game.events("plylab-decision")).map(({ agent }) => agent)).toContain("bot");
  });
}

test("a bot plays in the arena, is saved, and stays out of links @slow", async ({
  embed,
  page,
}) => {
  const game = await embed(BOT);
  await codePanel(game).run(`${LAST_MOVE} // xyzzy`);
  await expect.poll(async () => (await game.history()).length).toBeGreaterThan(0);
  await game.element.getByRole("combobox", { name: "Agent 1", exact: true }).selectOption("bot");
  await game.element.locator(".launch button").click();
  await expect(game.element.locator(".launch progress")).toHaveAttribute("value", "20");
  await expect(game.element.locator(".standings")).toContainText("Your bot");
  await expectAccessible(page);
  expect(await game.call("toLink")).toMatch(
    /^v=1&game=tictactoe&moves=[^&]+(&(human|ai|speed|show)=[^&]+)+$/,
  );
  await page.reload();
  await expect(game.element.locator(".cm-content")).toContainText("xyzzy");
});

test("Start and the arena use the text on screen", async ({ embed }) => {
  const game = await embed(
    `<plylab-game show="bot arena" ai="bot random" human="none"></plylab-game>`,
  );
  const code = codePanel(game);
  await expect.poll(() => game.events("plylab-decision")).toHaveLength(1);
  await code.editor.fill(LAST_MOVE);
  await game.button("Start").click();
  await expect.poll(async () => (await game.history())[0]).toBe("c1");

  await code.editor.fill('function chooseMove() { throw new Error("edited"); }');
  await expect(game.button("Pause")).toHaveCount(0);
  await game.button("More").click();
  await game.element.locator(".launch button").click();
  await expect(game.element.locator(".standings")).toContainText("(20 forfeited)");
  await expect(game.element.locator(".games .cause").first()).toContainText("edited");
});

test("each kind of failure marks its line, and the page lives on @slow", async ({ embed }) => {
  const game = await embed(BOT);
  const code = codePanel(game);
  await code.expectFaults([
    ["function chooseMove() {\n  return nowhere;\n}", /Line 2 .*nowhere/, 2],
    ["function chooseMove() {\n\n  return );\n}", /Line 3 .*SyntaxError/, 3],
    ['function chooseMove(game) {\n  game.play("z9");\n}', /Line 2 .*z9/, 2],
    ['function chooseMove() {\n  throw "plain";\n}', /Line 2 .*plain/, 2],
    ['const chooseMove = () => "d7";', /illegal move.*d7/],
    ["function chooseMove() {}", /returned undefined/],
    ["function choose() {}", /no function named chooseMove/],
    ["def choose_move(game):\n    pass", /looks like Python/, 1],
  ]);
  await code.run(`console.error("<b>", [1], new Map([["a", { b: 2 }]]));\n${LAST_MOVE}`);
  await expect(code.log).toHaveText('<b> [1] Map {"a" => {b: 2}}');
  await expect(code.outcome).toBeEmpty();
});

test("an endless loop is marked until it is stopped, and keeps what was printed @slow", async ({
  embed,
}) => {
  const game = await embed(BOT);
  const code = codePanel(game);
  await code.run('console.log("x");\nwhile (true) {\n  for (let i = 0; i < 9; i++);\n}');
  await expect(code.progress).toContainText("at line 2");
  await expect(code.outcome).toBeEmpty();
  await game.button("Stop").click();
  await expect(code.outcome).toContainText("Stopped at line 2");
  await expect(code.markedLine).toHaveText("while (true) {");
  await expect(code.log).toHaveText("x");
  await code.run(LAST_MOVE);
  await expect.poll(async () => (await game.history())[0]).toBe("c1");
});

test("a script's check of an endless loop ends by itself @slow", async ({ embed }) => {
  const [, code] = await inJavaScript(embed, 'task="winner"');
  const { failure } = await code.check(
    "function winner(board) {\n  while (board[1][1] === 0);\n  return null;\n}",
  );
  expect(failure).toMatchObject({ position: ".../.x./... o", got: null, error: { line: 2 } });
});

test("a failed check puts its position on the board, and one click runs it again @slow", async ({
  embed,
  page,
}) => {
  const [game, code] = await inJavaScript(embed, 'task="winner"');
  await code.editor.fill(ROWS_ONLY);
  const [result, again] = await game.element.evaluate((game) =>
    Promise.all([game.check(), game.check()]),
  );
  const failure = { position: "xoo/x../x.. o", expected: 0, got: null, error: null };
  expect(result).toEqual({ passed: false, cases: expect.any(Number), failure });
  expect(again).toEqual(result);
  expect(await game.events("plylab-check")).toEqual([result]);
  const lab = await load();
  expect(await game.state()).toEqual(
    lab.newGame("tictactoe", { position: failure.position }).state(),
  );
  await expect(code.outcome).toContainText(/Expected\s*0, for X\s*Returned\s*null/);
  await expectAccessible(page);

  await game.button("Restart").click();
  await game.button("Run on this position").click();
  await expect(code.log).toHaveText("asked");
  await game.hasMoves(5);
  await code.editor.fill("const winner = () => 0;");
  await expect(game.element).toContainText("The code has changed since");
  await game.button("Run on this position").click();
  await expect(code.outcome).toContainText("Right for this position");
});

test("a passed `move` notes a win that is put off, and is scored against the AIs @slow", async ({
  embed,
}) => {
  const [game, code] = await inJavaScript(embed, "");
  const result = await code.check(`const known = new Map();
    function worth(game, move) {
      game.play(move);
      const key = game.position();
      if (!known.has(key)) known.set(key, game.over ? Number(game.winner !== null) : -Math.max(...game.legalMoves().map((next) => worth(game, next))));
      game.undo();
      return known.get(key);
    }
    const chooseMove = (game) => game.legalMoves().sort((a, b) => worth(game, b) - worth(game, a))[0];`);
  expect(result).toEqual({ passed: true, cases: 4520, failure: null });
  await expect(code.outcome).toContainText("puts a win off");
  await expect(game.element.locator(".scores li").last()).toHaveText(
    /level 5: 0 won, 20 drawn, 0 lost/,
  );
});

test("the tree of a `value` is the one that it visited, beside ours", async ({ embed }) => {
  const [game, code] = await inJavaScript(embed, 'task="value" moves="a1 b2 c3 a3"');
  const counts = game.element.locator(".node-counts td:first-of-type");
  await game.button("Run").click();
  await expect(counts).toHaveText(["178", "178", "120"]);
  await expect(code.outcome).toContainText("Right for this position");

  await code.run(
    'function value(game) { game.play("c1"); game.play("b1"); game.undo(); game.undo(); return 0; }',
  );
  await expect(counts).toHaveText(["3", "178", "120"]);
  await expect(code.outcome).toContainText("Wrong for this position");
  await game.button("Go to the start").click();
  for (const _ of [1, 2]) await game.button("Step forward").click();
  await expect(game.element.locator(".tree-caption")).toContainText("It plays c1");
});

for (const name of ["gomoku", "tactics"]) {
  test(`\`evaluate\` chooses the moves of ${name}, and its scores are the reasons`, async ({
    embed,
  }) => {
    const [game, code] = await inJavaScript(
      embed,
      `game="${name}" task="evaluate" controls="step"`,
    );
    await game.set({ ai: "bot", human: "none" });
    await code.editor.fill("const evaluate = () => 0.25;");
    await game.button("Step").click();
    await expect(game.reasons).toContainText("your evaluate");
    await expect(game.reasons.locator(".score").first()).toHaveText("+0.25");
    await code.expectFaults([
      ["function evaluate() {\n  return nowhere;\n}", /Line 2/, 2],
      ["const evaluate = () => NaN;", /NaN, which is not a number/],
    ]);
  });
}

test("`observe` trains a snake beside the presets, which plays once it is stopped @slow", async ({
  embed,
}) => {
  const [game, code] = await inJavaScript(
    embed,
    'game="snake" columns="10" rows="10" task="observe"',
  );
  await game.button("Run").click();
  const scores = game.element.locator(".own-curves li b");
  await expect(scores).toHaveCount(3);
  await expect.poll(async () => Number(await scores.first().textContent())).toBeGreaterThan(3);
  await game.button("Stop").click();
  await expect.poll(async () => (await game.state()).score).toBeGreaterThan(0);
  await code.expectFaults([
    ["const observe = (game) => game.state().body.flat();", /always of the same length/],
  ]);
});

test("an author's listing runs as printed through its glue, and a draft lies over it", async ({
  embed,
  page,
}) => {
  const listing =
    "\n    const MARKS = 3;\n    function pick(moves) {\n      return moves[MARKS];\n    }\n  ";
  const glue = "const chooseMove = (game) => pick(game.legalMoves());";
  const game =
    await embed(`<plylab-game show="code">${fence("js", listing)}${fence("javascript", glue, "hidden")}</plylab-game>
    <plylab-game show="code"><div class="language-js highlight"><pre><span></span><code>// as MkDocs writes it</code></pre></div></plylab-game>`);
  const [code, other] = [codePanel(game), codePanel(widget(page, 1))];
  await expect(code.editor.locator(".cm-line")).toHaveText([
    /^const/,
    /^function/,
    /^ {2}return/,
    "}",
    "",
  ]);
  await game.button("Run").click();
  await expect.poll(async () => (await game.history())[0]).toBe("a2");
  await code.expectFaults([["function renamed() {}", /keeps its names.*pick/]]);

  await page.reload();
  await expect(code.editor).toHaveText("function renamed() {}");
  await expect(other.editor).toHaveText("// as MkDocs writes it");
  await game.button("Back to the listing").click();
  await expect(code.editor).toContainText("MARKS");
});

test("each task and language keeps its draft, and the library opens it there @slow", async ({
  app,
  page,
}) => {
  const game = await app("v=1&game=tictactoe&show=code&lang=en");
  const { editor } = codePanel(game);
  const task = game.element.getByRole("combobox", { name: "What to write" });
  await editor.fill("# my move");
  await task.selectOption("winner");
  await expect(editor).toContainText("def winner");
  await game.button("JavaScript").click();
  await expect(editor).toContainText("function winner");
  await editor.fill("// my winner");
  await reload(page);
  await expect(editor).toHaveText("// my winner");

  const library = await openLibrary(page, "Bots");
  await expect(library.rows).toHaveText([/JavaScript · winner/, /Python/]);
  await library.open(1);
  await expect(editor).toHaveText("# my move");
  await expect(task).toHaveValue("move");
  await expect(game.button("Python")).toHaveAttribute("aria-pressed", "true");
});

test("an example's comments are in the reader's language", async ({ embed }) => {
  const game = await embed('<plylab-game show="code" lang="zh"></plylab-game>');
  await expect(game.element.locator(".cm-line").first()).toHaveText(/^# 能赢就赢/);
});

test("Tab passes the editor by until it is typed in, and then indents", async ({ embed, page }) => {
  const game = await embed(
    `<plylab-game show="code">${fence("python", "if x:")}${fence("js", "f();")}</plylab-game>`,
  );
  const { editor } = codePanel(game);
  await game.button("JavaScript").focus();
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  await expect(game.button("Run")).toBeFocused();
  for (const key of ["Shift+Tab", "End", "Enter", "y", "Tab"]) await page.keyboard.press(key);
  await expect(editor.locator(".cm-line").nth(1)).toHaveText(/^ {8}y$/);
});

test("79 columns fit an article, and an error is in view on a phone", async ({ embed, page }) => {
  const game = await embed(
    `<plylab-game show="code" style="max-width: 700px">${fence("js", `${"x".repeat(79)}\n`.repeat(120))}</plylab-game>`,
  );
  const scroller = game.element.locator(".cm-scroller");
  expect(await scroller.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(
    0,
  );
  await page.setViewportSize({ width: 360, height: 640 });
  const code = codePanel(game);
  await code.run(`${"\n".repeat(60)})`);
  await expect(code.outcome).toContainText("Line 61");
  for (const part of [code.outcome, code.markedLine, game.button("Stop")])
    await expect(part).toBeInViewport();
});

test("a wrong task is named, and check() says when there is no code", async ({ embed }) => {
  const game = await embed('<plylab-game game="gomoku" task="value"></plylab-game>');
  await expect(game.alert).toContainText("move, winner, evaluate");
  expect(await game.element.evaluate((game) => game.check().catch(({ code }) => code))).toBe(
    "no-code",
  );
});

test("a bot reaches neither the page, nor its storage, nor the network", async ({
  embed,
  site,
}) => {
  const game = await embed(BOT);
  const address = `${site.origin}/from-the-bot.js`;
  site.files.set("/from-the-bot.js", { body: "", headers: { "access-control-allow-origin": "*" } });
  const attempts = [
    "parent.document",
    'indexedDB.open("bot")',
    `importScripts("${address}")`,
    `{ const request = new XMLHttpRequest(); request.open("GET", "${address}", false); request.send(); }`,
  ];
  const report = attempts.map(
    (attempt) => `try { ${attempt}; console.log("reached"); } catch { console.log("refused"); }`,
  );
  await codePanel(game).run(
    `${report.join("\n")}\nconst chooseMove = (game) => game.legalMoves()[0];`,
  );
  await expect(game.element.getByRole("log")).toHaveText(attempts.map(() => "refused").join(" "));
  expect(site.requests.map(({ path }) => path)).not.toContain("/from-the-bot.js");
});

test("a strict page runs bots through bot.html, and none if it forbids frames @slow", async ({
  embed,
}) => {
  const policy = "script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
  const strict = await embed(BOT, { "content-security-policy": policy });
  await strict.button("Run").click();
  await expect.poll(async () => (await strict.history()).length).toBeGreaterThan(0);

  const closed = await embed(BOT, { "content-security-policy": `${policy}; frame-src 'none'` });
  await closed.button("Run").click();
  await expect(codePanel(closed).outcome).toContainText("no code was run");
  expect(await closed.history()).toEqual([]);
});

test("a bot runs where bot.html is not served", async ({ embed, site }) => {
  site.files.set("/some/sub-path/bot.html", { status: 404, body: "Not found" });
  const game = await embed(BOT);
  await game.button("Run").click();
  await expect.poll(async () => (await game.history()).length).toBeGreaterThan(0);
});

test("new text in the editor leaves the page where it is", async ({ embed, page }) => {
  const game = await embed(
    '<plylab-game show="code"></plylab-game><div style="height: 400vh"></div>',
  );
  const editor = game.element.locator(".cm-content");
  await expect(editor).toContainText("choose_move");
  await page.evaluate(() => scrollTo(0, 2000));
  await game.set({ task: "winner" });
  await expect(editor).toContainText("def winner");
  await nextPaint(page);
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(1500);
});
