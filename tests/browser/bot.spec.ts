import { expect, expectAccessible, test } from "../support/test.js";

const BOT = `<plylab-game show="bot arena" speed="16"></plylab-game>`;
const fault = (game) => game.element.locator(".bot .message");

async function run(game, code) {
  await game.element.getByRole("textbox", { name: "Your bot's JavaScript" }).fill(code);
  await game.button("Run on the board").click();
}

for (const name of ["tictactoe", "gomoku", "snake", "tactics"]) {
  test(`the example plays ${name}`, async ({ embed }) => {
    const game = await embed(`<plylab-game game="${name}" show="bot" speed="16"></plylab-game>`);
    await game.button("Run on the board").click();
    await expect.poll(async () => (await game.history()).length).toBeGreaterThan(4);
    expect(await game.events("plylab-error")).toEqual([]);
    expect((await game.events("plylab-decision")).map(({ agent }) => agent)).toContain("bot");
  });
}

test("a bot plays in the arena, is saved, and stays out of links", async ({ embed, page }) => {
  const game = await embed(BOT);
  await run(game, "function chooseMove(game) { return game.legalMoves().at(-1); } // xyzzy");
  await expect.poll(async () => (await game.history()).length).toBeGreaterThan(0);
  await game.element.getByRole("combobox", { name: "Agent 1", exact: true }).selectOption("bot");
  await game.element.locator(".launch button").click();
  await expect(game.element.locator("progress")).toHaveAttribute("value", "20");
  await expect(game.element.locator(".standings")).toContainText("Your bot");
  await expectAccessible(page);
  expect(await game.call("toLink")).toMatch(
    /^v=1&game=tictactoe&moves=[^&]+(&(human|ai|speed|show)=[^&]+)+$/,
  );
  await page.reload();
  await expect(game.element.locator(".cm-content")).toContainText("xyzzy");
});

test("each kind of failure is reported, and the page lives on", async ({ embed }) => {
  const game = await embed(BOT);
  const failures = [
    ["function chooseMove() {\n  return nowhere;\n}", /Line 2 .*nowhere/],
    ["function chooseMove() {\n\n  return );\n}", /Line 3 .*SyntaxError/],
    ['function chooseMove(game) {\n  game.play("z9");\n}', /Line 2 .*z9/],
    ['const chooseMove = () => "d7";', /illegal move.*d7/],
    ["function chooseMove() {}", /returned undefined/],
    ["function choose() {}", /no function named chooseMove/],
    ["function chooseMove() { for (;;); }", /no answer in 3 seconds/],
  ];
  for (const [code, message] of failures) {
    await run(game, code);
    await expect(fault(game)).toContainText(message);
  }
  await run(
    game,
    'function chooseMove(game) { console.log("<b>", [1]); return game.legalMoves()[0]; }',
  );
  await expect(game.element.getByRole("log")).toContainText("<b> [1]");
  await expect(fault(game)).toHaveCount(0);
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
  await run(game, `${report.join("\n")}\nconst chooseMove = (game) => game.legalMoves()[0];`);
  await expect(game.element.getByRole("log")).toHaveText(attempts.map(() => "refused").join(" "));
  expect(site.requests.map(({ path }) => path)).not.toContain("/from-the-bot.js");
});

test("a strict page runs bots through bot.html, and none if it forbids frames", async ({
  embed,
}) => {
  const policy = "script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
  const strict = await embed(BOT, { "content-security-policy": policy });
  await strict.button("Run on the board").click();
  await expect.poll(async () => (await strict.history()).length).toBeGreaterThan(0);

  const closed = await embed(BOT, { "content-security-policy": `${policy}; frame-src 'none'` });
  await closed.button("Run on the board").click();
  await expect(fault(closed)).toContainText("no code was run");
  expect(await closed.history()).toEqual([]);
});

test("a bot runs where bot.html is not served", async ({ embed, site }) => {
  site.files.set("/some/sub-path/bot.html", { status: 404, body: "Not found" });
  const game = await embed(BOT);
  await game.button("Run on the board").click();
  await expect.poll(async () => (await game.history()).length).toBeGreaterThan(0);
});
