// The lessons' Python, as the reader gets it: the exercises, and the listings that are only read.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/test.js";

interface Exercise {
  /** What the check says of the starting listing. */
  fault: RegExp;
  /** The text that the lesson's solution replaces. */
  wrong: string | RegExp;
  /** Makes the replacement out of the pieces of code in the solution. */
  mend?(pieces: string[]): string;
  /** A mend that the solution warns against, and what the check says of that. */
  trap?: [string, RegExp];
}

const EXERCISES: Record<string, Exercise> = {
  minimax: { fault: /result of best play/, wrong: "-value(game, alpha, beta)" },
  gomoku: { fault: /diagonal that rises/, wrong: "(1, 1)", mend: ([step]) => `(1, 1), ${step}` },
  xiangqi: { fault: /stops capturing/, wrong: "max(gains, default=0)" },
  mcts: { fault: /can win at once/, wrong: "me = game.turn" },
  snake: {
    fault: /own body/,
    wrong: "crashes = not inside",
    trap: ["crashes = not inside or [x, y] in body", /tail is leaving/],
  },
  learning: {
    fault: /of length 3 as before/,
    wrong: /if danger:\n.*/,
    mend: ([, line]) => `${line}`,
  },
  utility: {
    fault: /unless it is blocked/,
    wrong: '"block": 1',
    trap: ['"block": 1000', /can make five/],
  },
  embedding: { fault: /three in a line/, wrong: "if a == b == c:" },
};

const exerciseOn = (page: Page) => page.locator(".exercise + figure plylab-game");
const check = (figure: Locator) => figure.evaluate((game) => game.check());

for (const [lesson, { fault, wrong, mend, trap }] of Object.entries(EXERCISES)) {
  test(`the ${lesson} exercise fails until it is mended as the lesson says @slow`, async ({
    app,
    page,
  }) => {
    await app(`lessons/${lesson}`);
    const figure = exerciseOn(page);
    const editor = figure.getByLabel("Your code in Python");
    await expect(editor).toContainText("def ");
    const listing = await figure.locator("> pre:not([hidden])").evaluate((pre) => pre.textContent);
    const expectFault = async (words: RegExp) => {
      expect(await check(figure)).toMatchObject({ passed: false, failure: { error: null } });
      await expect(figure.locator(".coding-results")).toContainText(words);
    };
    await expectFault(fault);

    if (trap) {
      await editor.fill(listing.replace(wrong, trap[0]));
      await expectFault(trap[1]);
    }
    const pieces = await page.locator(".exercise details code").allTextContents();
    await editor.fill(listing.replace(wrong, mend?.(pieces) ?? pieces[0]));
    expect(await check(figure)).toMatchObject({ passed: true });
  });
}

test("the embedding lesson shows the markup of its own exercise", async ({ app, page }) => {
  await app("lessons/embedding");
  const markup = await page.locator(".markup").textContent();
  const [shown, live] = await exerciseOn(page).evaluate((figure, markup) => {
    const parsed = new DOMParser().parseFromString(markup, "text/html").body.children[0];
    const names = parsed.getAttributeNames();
    return [parsed, figure].map((tag) => ({
      attributes: names.map((name) => tag.getAttribute(name)),
      fences: [...tag.querySelectorAll("pre")].map((pre) => [pre.hidden, pre.textContent.trim()]),
    }));
  }, markup);
  expect(shown.fences).toHaveLength(2);
  expect(shown).toEqual(live);
});

const COMMENTS = { en: /^# [ -~]+\n/, zh: /^# .*\p{sc=Han}/u, ru: /^# .*\p{sc=Cyrillic}/u };

for (const [locale, comment] of Object.entries(COMMENTS)) {
  test.describe(locale, () => {
    test.use({ locale });
    test("listings are commented in the reader's language, in 79 columns", async ({
      app,
      page,
    }) => {
      const columns = (line: string) => line.replace(/[\u2e80-\uffef]/g, "..").length;
      for (const lesson of Object.keys(EXERCISES)) {
        await app(`lessons/${lesson}`);
        await page.locator(`#${lesson}-exercise`).waitFor();
        const fences = page.locator("pre:not([hidden]) > .language-python");
        const listings = await fences.evaluateAll((all) => all.map((code) => code.textContent));
        expect(listings.length).toBeGreaterThan(1);
        for (const listing of listings) {
          expect(listing).toMatch(comment);
          expect(listing.split("\n").filter((line) => columns(line) > 79)).toEqual([]);
        }
      }
    });
  });
}

test("the Python that is shown for reading does what the lessons say @slow", async ({
  app,
  embed,
  page,
}) => {
  const shown: string[] = [];
  for (const lesson of Object.keys(EXERCISES)) {
    await app(`lessons/${lesson}`);
    await page.locator(`#${lesson}-exercise`).waitFor();
    shown.push(...(await page.locator(".source .language-python").allTextContents()));
  }
  const [
    minimax,
    alphaBeta,
    shape,
    quiescence,
    ucb,
    greedy,
    route,
    table,
    dqn,
    rank,
    sticks,
    ...others
  ] = shown;
  expect(others).toEqual([]);

  const { element } = await embed(
    '<plylab-game game="snake" columns="10" rows="10" show="code"></plylab-game>',
  );
  await element.getByLabel("Your code in Python").fill(greedy);
  expect(await check(element)).toMatchObject({ passed: true });

  // Red stands pat, since taking the pawn would cost the chariot.
  const exchange = await embed(
    '<plylab-game game="xiangqi" show="code" position="3aka3/9/2n6/4p4/9/9/4R4/9/9/3K5 w" ai="bot" human="second"></plylab-game>',
  );
  await exchange.element.getByLabel("Your code in Python").fill(`${quiescence}
def choose_move(game):
    before = quiesce(game, -99, 99)
    game.play("e3e6")
    print("scores", before, material(game), quiesce(game, -99, 99))
    return "e3e4"`);
  await exchange.button("Run").click();
  await expect(exchange.element.getByRole("log")).toContainText("scores 0 -1 8", {
    timeout: 60_000,
  });

  const board = await embed('<plylab-game show="code" task="value"></plylab-game>');
  /** Runs `steps` after a listing. Their `answer` comes back as the wrong answer to a check. */
  const answerOf = async (listing: string, steps: string) => {
    const start = "import json\nwhile game.history: game.undo()";
    const body = `${start}\n${steps}\nreturn json.dumps(answer)`.replace(/^/gm, "    ");
    await board.element
      .getByLabel("Your code in Python")
      .fill(`${listing}\ndef value(game):\n${body}`);
    const { failure } = await check(board.element);
    expect(failure.error).toBeNull();
    return JSON.parse(failure.got);
  };

  const afterCorner = (search: string) => `game.play("a3")
answer = []
for reply in ["b2", "b3", "c1"]:
    game.play(reply)
    answer.append([${search} for me in (0, 1)])
    game.undo()`;
  const onlyTheCentreSaves = [
    [0, 0],
    [1, -1],
    [1, -1],
  ];
  expect(await answerOf(minimax, afterCorner("minimax(game, me)"))).toEqual(onlyTheCentreSaves);
  expect(await answerOf(alphaBeta, afterCorner("alpha_beta(game, me, -inf, inf)"))).toEqual(
    onlyTheCentreSaves,
  );
  const counted = `played, play = [], game.play
game.play = lambda move: (played.append(move), play(move))
answer = [alpha_beta(game, 0, -inf, inf), 1 + len(played)]`;
  expect(await answerOf(alphaBeta, counted)).toEqual([0, 18_297]);

  const selected = `children = [Node(6, 8), Node(1, 3), Node(0, 1)]
answer = [children.index(select(Node(visits=12), children, c)) for c in (0.1, 1.41)]`;
  expect(await answerOf(ucb, selected)).toEqual([0, 2]);

  const shapes = {
    "..xxx..": "open three",
    ".x.xx..": "open three",
    "oxxxx..": "four",
    ".xx.xx.": "four",
    ".xxxx..": "open four",
    oxxxxxo: "five",
    "oxxx...": "no threat",
    "o.xxx.o": "no threat",
  };
  const lines = JSON.stringify(Object.keys(shapes));
  expect(await answerOf(shape, `answer = {line: shape(line) for line in ${lines}}`)).toEqual(
    shapes,
  );

  const routes = "answer = [score(4, [1, 3], 0), score(6, [1, 3], 2), score(4, [], 0)]";
  expect(await answerOf(route, routes)).toEqual([-7, -6, -4]);

  // From the first situation, action 2 leads to the second, where action 1 eats and 0 crashes.
  const memory = "[((0,), 2, 0, (1,)), ((1,), 1, 10, None), ((1,), 0, -10, None)]";
  const learned = [
    [0, 0, 9],
    [-10, 10, 0],
  ];
  const byTable = `for step in ${memory} * 200: learn(*step)
answer = [[[round(q) for q in Q[(s,)]] for s in (0, 1)], choose((0,), 0)]
answer.append(sorted({choose((0,), 1) for _ in range(200)}))`;
  expect(await answerOf(table, byTable)).toEqual([learned, 2, [0, 1, 2]]);
  const byNetwork = `class Table:
    def __init__(self): self.rows = [[0, 0, 0], [0, 0, 0]]
    def q(self, state): return self.rows[state[0]]
    def nudge(self, state, action, toward): self.q(state)[action] = toward
answer = []
for updates in (REFRESH_EVERY, 2 * REFRESH_EVERY):
    train(network := Table(), ${memory}, updates)
    answer.append(network.rows)`;
  // The reward reaches the first situation only once the target network has been refreshed.
  expect(await answerOf(dqn, byNetwork)).toEqual([[[0, 0, 0], learned[1]], learned]);

  const healing = `answer = [[score(move) for move in rank()]]
for WEIGHTS["heal"] in (3.3, 3.4): answer.append(rank()[0])`;
  expect(await answerOf(rank, healing)).toEqual([
    [500, 300, 150],
    "fireball right",
    "heal the knight",
  ]);

  const losses = "answer = [n for n in range(1, 13) if minimax(Sticks(n), 0) == -1]";
  expect(await answerOf(`${minimax}\n${sticks}`, losses)).toEqual([4, 8, 12]);
});
