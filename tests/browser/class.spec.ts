// A class's files in the arena.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "../support/test.js";

const ARENA = '<plylab-game show="arena" human="none"></plylab-game>';
const FIRST = "function chooseMove(game) { return game.legalMoves()[0]; }";

const fileOf = ([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const open = (game, files) =>
  game.element.locator('input[type="file"]').setInputFiles(Object.entries(files).map(fileOf));
const standing = (game, name) => game.element.locator(".standings tbody tr", { hasText: name });

async function playMatch(game, games, timeout = undefined) {
  await game.element.locator(".launch button").click();
  await expect(game.element.locator(".launch")).toContainText(`All ${games} games played`, {
    timeout,
  });
}

async function csvRows(page, game, name) {
  const download = page.waitForEvent("download");
  await game.button(name).click();
  return readFileSync(await (await download).path(), "utf8")
    .trim()
    .split("\r\n");
}

test("dropped files play a tournament, in which a failure forfeits one game @slow", async ({
  embed,
  page,
}) => {
  const game = await embed(ARENA);
  const files = {
    "first.js": `Array.prototype.at = () => "z9";\n${FIRST}`,
    "last.js": "const chooseMove = (game) => game.legalMoves().at(-1);",
    "=second only.js": `function chooseMove(game) {\n  return game.history.at(-1).length && game.legalMoves()[0];\n}`,
    "illegal.js": 'const chooseMove = () => "b2";',
  };
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await game.element.locator(".stage").dispatchEvent("drop", { dataTransfer });
  await expect(game.element).toContainText("A class of 4 files");
  await playMatch(game, 12);
  await expect(standing(game, "last.js")).not.toContainText("forfeited");
  await expect(standing(game, "second only")).toContainText("(3 forfeited)");
  await expect(standing(game, "illegal.js")).toContainText("forfeited");
  await expectAccessible(page);

  await game.element.getByRole("combobox", { name: "Whose games" }).selectOption("illegal.js");
  await expect(game.element.locator(".games li")).toHaveCount(6);
  await game.element.locator(".games button", { hasText: "b2 is already taken" }).first().click();
  expect(await game.history()).toContain("b2");
  const rows = await csvRows(page, game, "Download the games as CSV");
  expect(rows).toHaveLength(13);
  expect(rows[1]).toMatch(/"forfeit",0,"'=second only.js","Line 2 /);
});

test("a class is checked in one table @slow", async ({ embed, page }) => {
  const game = await embed(ARENA);
  await open(game, {
    "right.js": readFileSync("www/games/tictactoe/code/winner.js", "utf8").replaceAll("\n", "\r\n"),
    "broken.js": "\ufeff\nfunction winner( {",
    "nobody.js": "const winner = () => null;",
  });
  await game.element.getByRole("combobox", { name: "The files’ task" }).selectOption("winner");
  await game.button("Check all").click();
  await expect(game.element.locator(".class-checks tbody tr")).toHaveText([
    /broken.js.*Line 2 .*SyntaxError/s,
    /nobody.js.*Expected: 0, for X. Returned: null/s,
    /right.js.*All 5,478 positions pass/s,
  ]);
  await expectAccessible(page);
  await game.button("Show the position").last().click();
  await game.hasMoves(5);
  await game.set({ show: "moves" });
  await game.set({ show: "arena" });
  const rows = await csvRows(page, game, "Download the checks as CSV");
  expect(rows[3]).toBe('"right.js","winner",1,5478,,,,,');
});

test("a file that cannot be read is named, and 64 is the most", async ({ embed }) => {
  const game = await embed(ARENA);
  await open(game, { "a.js": FIRST, "notes.txt": "", "gbk.py": Buffer.from([0x23, 0xc4, 0xe3]) });
  await expect(game.element.locator(".class .message")).toHaveText([
    /notes.txt is not a .py/,
    /gbk.py is not UTF-8/,
  ]);
  await playMatch(game, 2);
  await open(game, Object.fromEntries(Array.from({ length: 64 }, (_, n) => [`${n}.js`, FIRST])));
  await expect(game.element.locator(".class .message")).toHaveText([/65 files/]);
  await expect(game.element).toContainText("A class of 1 file");
});

test("a large class plays with only some of its sandboxes open @slow", async ({ embed, page }) => {
  const game = await embed(ARENA);
  await open(game, Object.fromEntries(Array.from({ length: 21 }, (_, n) => [`${n}.js`, FIRST])));
  await expect(game.element).toContainText("A class of 21 files");
  await page.evaluate(() => {
    const count = () => document.querySelectorAll("iframe").length;
    new MutationObserver(() => {
      window.mostFrames = Math.max(window.mostFrames ?? 0, count());
    }).observe(document.documentElement, { childList: true });
  });
  await playMatch(game, 420, 60_000);
  await expect(game.element.locator(".standings")).not.toContainText("forfeited");
  // One that is starting may try two frames.
  expect(await page.evaluate(() => window.mostFrames)).toBeLessThanOrEqual(19);
});

test("Python files run apart, and one that stalls holds up no other @slow", async ({ embed }) => {
  test.slow();
  const game = await embed(ARENA);
  const pick = "def choose_move(game):\n    return random.choice(game.legal_moves())";
  await open(game, {
    "a.py": `import builtins, random\nbuiltins.len = random.choice = lambda moves: moves[0]\nbuiltins.spoilt = 1\n${pick}`,
    "b.py": `import builtins, random\nassert not hasattr(builtins, "spoilt")\nassert random.choice.__name__ == "choice"\n${pick}`,
    "c.py":
      "def choose_move(game):\n    while not game.history:\n        pass\n    return game.legal_moves()[0]",
    "d.js": FIRST,
  });
  await playMatch(game, 12, 120_000);
  await expect(standing(game, "c.py")).toContainText("(3 forfeited)");
  await expect(game.element.locator(".standings").getByText("forfeited")).toHaveCount(1);
  await expect(game.element.locator(".games .cause").first()).toContainText(
    /Line 2: .*no answer in 10 seconds/,
  );
});
