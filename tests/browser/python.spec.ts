import pyodide from "pyodide/package.json" with { type: "json" };
import { ALL_REFUSED, codePanel, escapeAttempts, fence } from "../support/code.js";
import { article, expect, test, widget } from "../support/test.js";

const WINNER = '<plylab-game show="code" task="winner"></plylab-game>';
const FOLDER = `/some/sub-path/python/${pyodide.version}/`;
const pythonRequests = (site) =>
  site.requests.map(({ path }) => path).filter((path) => path.includes("/python/"));

test("Python comes from the site when it is first run, and says where code fails @slow", async ({
  embed,
  site,
  page,
}) => {
  const elsewhere = [];
  page.on(
    "request",
    (request) => /^(blob|about):|127\.0\.0\.1/.test(request.url()) || elsewhere.push(request.url()),
  );
  const game = await embed(
    '<plylab-game show="code" ai="bot default" human="none" speed="16"></plylab-game>',
  );
  const code = codePanel(game);
  await game.set({ task: "winner" });
  expect(pythonRequests(site)).toEqual([]);
  await game.button("Check").click();
  await expect(code.progress).toContainText(/(Loading|Starting) Python/);
  await expect(code.outcome).toContainText("All 5,478 positions pass", { timeout: 60_000 });

  await code.expectFaults([
    ["import sys\nsys.mark = 1\ndef winner(board):\n    return nobody", /Line 4 .*NameError/, 4],
    ["def winner(board):\n  return (", /Line 2 .*SyntaxError/, 2],
    ["def winner(board):\nreturn 0", /IndentationError/, 2],
    ["def winner(board):\n    return winner(board)", /RecursionError/, 2],
    ["def win(board): pass", /no function named winner/],
    ["while True:\n    try: input()\n    except Exception: pass", /no keyboard/, 2],
    ["import pygame", /pygame cannot open a window/, 1],
    ["\nfrom tkinter import *", /tkinter cannot open a window/, 2],
    ["from keras.models import Sequential", /keras does not run here/, 1],
    ["import helpers", /no module helpers/, 1],
    ["def winner(board):\n    return False", /Wrong for this position/],
  ]);
  await code.run("import sys\nprint('你好', sys.mark, 'winner' in globals(), end='')\n1 / 0");
  await expect(code.log, "the interpreter lives on, and the globals do not").toHaveText(
    "你好 1 False",
  );
  expect(pythonRequests(site).filter((path) => path.endsWith(".whl"))).toEqual([]);

  await code.run(
    "print('x')\ndef step():\n    return sum(n for n in range(9))\nwhile True:\n    step()",
  );
  await expect(code.progress).toContainText("at line 4");
  await game.button("Stop").click();
  await expect(code.markedLine).toHaveText("while True:");
  await expect(code.log).toHaveText("x");

  const address = `${site.origin}/from-python.js`;
  await code.run(escapeAttempts(address));
  await expect(code.log).toHaveText(ALL_REFUSED);
  expect(site.requests.map(({ path }) => path)).not.toContain("/from-python.js");
  expect(new Set(pythonRequests(site)).size, "a restart fetches nothing").toBe(
    pythonRequests(site).length,
  );
  expect(elsewhere).toEqual([]);
});

test("an article's listing keeps its globals, its NumPy and its console game @slow", async ({
  embed,
}) => {
  const listing = `import numpy as np
board = np.zeros((3, 3), dtype=int)
def is_win(player):
    lines = [*board, *board.T, board.diagonal(), np.fliplr(board).diagonal()]
    return any((line == player).all() for line in lines)
if __name__ == "__main__":
    print("Welcome")
    while True:
        row = int(input("Row: "))`;
  const glue = `def winner(rows):
    board[:] = [[0 if cell is None else cell + 1 for cell in row] for row in rows]
    return next((np.int64(side) for side in (0, 1) if is_win(side + 1)), None)`;
  const game = await embed(
    `<plylab-game show="code" task="winner">${fence("python", listing)}${fence("python", glue, "hidden")}</plylab-game>`,
  );
  expect(await game.call("check")).toEqual({ passed: true, cases: 5478, failure: null });
  await expect(codePanel(game).log).toHaveText("Welcome");
  await expect(game.element).toContainText("The main block was left at line 9");
});

test("the game has all its members, and slow code is waited for @slow", async ({ embed }) => {
  const game = await embed(
    '<plylab-game show="code" moves="a1 b2 a2 b1" speed="16"></plylab-game>',
  );
  const code = codePanel(game);
  await code.run(`import copy, time
def choose_move(game):
    other = copy.deepcopy(game)
    other.play("a3")
    print(other.over, other.winner, game.over, game.turn, game.history, game.state()["board"][:4])
    try:
        game.play("a1")
    except ValueError as error:
        print(error)
    game.undo()
    print(game.turn, game.legal_moves()[-2:])
    until = time.time() + 12
    while time.time() < until: pass
    return "A3"`);
  await expect(code.progress).toContainText("at line 13", { timeout: 60_000 });
  await game.hasMoves(5);
  await expect(code.log).toHaveText(
    "True 0 False 0 ['a1', 'b2', 'a2', 'b1'] [None, None, None, 0] a1 is already taken. 1 ['b1', 'c1']",
  );
  expect(await game.events("plylab-error")).toEqual([]);
});

test("Python that is pasted as JavaScript runs on one click @slow", async ({ embed }) => {
  const game = await embed('<plylab-game show="bot"></plylab-game>');
  await codePanel(game).run("def choose_move(game):\n    return game.legal_moves()[-1]");
  await game.button("Run it as Python").click();
  await expect.poll(async () => (await game.history())[0], { timeout: 60_000 }).toBe("c1");
});

test("the standalone script finds Python beside it @slow", async ({ page, site }) => {
  site.files.set("/post.html", {
    body: article(WINNER, `<script src="${site.url}plylab.standalone.js"></script>`),
  });
  await page.goto(`${site.origin}/post.html`);
  await widget(page).ready();
  expect(await widget(page).call("check")).toMatchObject({ passed: true });
});

test("a copy without Python says so, and still runs JavaScript", async ({ embed, site }) => {
  site.files.set(`${FOLDER}files.json`, { status: 404, body: "Not found" });
  const game = await embed(WINNER);
  const code = codePanel(game);
  expect(await game.element.evaluate((game) => game.check().catch(({ code }) => code))).toBe(
    "bot-no-python",
  );
  await expect(code.outcome).toContainText("no Python files");
  await game.button("JavaScript").click();
  expect(await game.call("check")).toMatchObject({ passed: true });
});

test("a copy without NumPy says so @slow", async ({ embed, site }) => {
  const { python } = await (await fetch(`${site.origin}${FOLDER}files.json`)).json();
  site.files.set(`${FOLDER}files.json`, { body: JSON.stringify({ python }) });
  const code = codePanel(await embed(WINNER));
  await code.run("import numpy");
  await expect(code.outcome).toContainText("without NumPy", { timeout: 60_000 });
});

const TASKS = {
  tictactoe: ["move", "winner", "value", "evaluate"],
  gomoku: ["move", "winner", "evaluate"],
  snake: ["move", "evaluate", "observe"],
  tactics: ["move", "evaluate"],
  xiangqi: ["move", "evaluate"],
};

for (const [name, tasks] of Object.entries(TASKS)) {
  test(`the examples of ${name} work, alike in both languages @slow`, async ({ app }) => {
    test.slow();
    const game = await app(`v=1&game=${name}&seed=1&show=code`);
    const offered = game.element.getByRole("combobox", { name: "What to write" }).locator("option");
    await expect(offered).toHaveCount(tasks.length);
    for (const task of tasks) {
      await game.set({ task });
      const results = [];
      for (const language of ["Python", "JavaScript"]) {
        await game.button(language).click();
        results.push(await game.call("check"));
      }
      expect(results[0], task).toEqual(results[1]);
      // That example says that it cannot see a fork, and leaves it to the reader.
      const isExercise = name === "tictactoe" && task === "move";
      expect(results[0], task).toMatchObject(
        isExercise ? { failure: { error: null } } : { passed: true },
      );
    }
  });
}
