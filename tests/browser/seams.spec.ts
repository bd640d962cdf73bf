// What a hurried person does between one tool and the next.

import { expect, test } from "../support/test.js";

const LOST = "v=1&game=connect4&moves=a,d,g,d,b,b,a,d,g,d";
const tool = (page, name) => page.getByRole("navigation").getByRole("button", { name }).click();

test.use({ viewport: { width: 1366, height: 650 } });

test("a review goes on into Analyse, and a question ends with its tool @slow", async ({
  app,
  page,
}) => {
  const game = await app(LOST);
  await game.button("Review").click();
  await game.button("Try again").first().click();
  await expect(game.status).toContainText("Find a better move");
  await tool(page, "Search tree");
  await expect(game.status).toHaveText("The AI wins");
  await tool(page, "Analyse");
  await expect(game.button("Try again").first()).toBeVisible();
  await game.button("Review").click();
  await expect(game.element.locator(".graph")).toBeInViewport({ ratio: 1 });
});

test("Escape ends a question, during which the position cannot be edited", async ({
  app,
  page,
}) => {
  const game = await app("v=1&game=xiangqi&moves=h2e2&level=1");
  await game.hasMoves(2);
  const edit = game.element.locator(".tray button").nth(1);
  await expect(edit).toBeVisible();
  await game.button("Why not…?").click();
  await expect(edit).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(game.status).toHaveText("Your turn");
});

test("a double click presses nothing that takes the button's place", async ({ app }) => {
  const game = await app(LOST);
  await game.button("Easier level").dblclick({ delay: 60 });
  await expect(game.element).toHaveAttribute("level", "1");
  await expect(game.element).not.toHaveAttribute("sound");
  await expect(game.element.getByRole("dialog")).toHaveCount(0);
});

test("the first battle's guide and orders are in view with its map", async ({ app }) => {
  const game = await app("tactics");
  await expect(game.element.locator(".guide")).toBeInViewport({ ratio: 1 });
  await expect(game.button("End phase")).toBeInViewport({ ratio: 1 });
});

test("after a friend, the AI takes back its own side", async ({ app }) => {
  const game = await app("v=1&game=tictactoe&human=second");
  await game.hasMoves(1);
  await game.button("A friend").click();
  await game.button("3").click();
  await expect(game.element).toHaveAttribute("human", "second");
});

test("each tab keeps its place in a puzzle, and whether it saw the answer @slow", async ({
  app,
  page,
}) => {
  const game = await app("v=1&game=gomoku&show=puzzles");
  const dock = game.element.locator(".dock");
  const playAnswer = async () => {
    await game.button("Answer").click();
    await expect(dock).toContainText("wins. Play it");
    const move = /(\S+) wins/.exec(await dock.innerText())[1];
    await game.cell(move).click();
    await expect(dock).toContainText(/Right|That is the win/);
    return move;
  };
  const moves = [await playAnswer()];

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Puzzle 5", exact: true }).click();
  await other.close();
  await page.reload();
  await expect(game.button("Puzzle 1")).toHaveAttribute("aria-pressed", "true");
  await expect(game.cell(moves[0])).not.toHaveAccessibleName(/empty/);

  while ((await game.status.innerText()) !== "Solved!") moves.push(await playAnswer());
  await game.button("Restart").click();
  for (const move of moves) {
    await game.cell(move).click();
    await expect(dock).toContainText(/Right|That is the win|Well found/);
  }
  await expect(game.status).toHaveText("Solved!");
  await expect(game.button("Puzzle 1")).toHaveText("1");
});

test("the keyboard stays on the stepper's switch and on its menu", async ({ app, page }) => {
  const game = await app("v=1&game=nim&show=tree");
  await game.button("Monte Carlo").press("Enter");
  await expect(game.button("Next step")).toBeVisible();
  await expect(game.button("Monte Carlo")).toBeFocused();
  const menu = game.element.locator(".mcts-controls select");
  await menu.focus();
  await page.keyboard.press("ArrowDown");
  await expect(menu).toHaveValue("5");
  await expect(menu).toBeFocused();
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "ru" });

  for (const name of ["snake", "tictactoe"]) {
    test(`${name}'s Train shows its button with the board`, async ({ app, page }) => {
      const game = await app(name);
      await page.locator("nav.tools").getByRole("button", { name: "Обучение" }).click();
      await expect(game.element.locator(".training .primary")).toBeInViewport({ ratio: 1 });
    });
  }

  test("a map that pans leaves room for the orders", async ({ app }) => {
    const game = await app("v=1&game=tactics&scenario=two-fords");
    await expect(game.element.locator(".commands button").first()).toBeInViewport({ ratio: 1 });
  });

  test("a guide of four lines leaves room for the orders @slow", async ({ app }) => {
    const game = await app("v=1&game=tactics&scenario=first-steps&speed=16");
    for (const move of ["b4-d4", "b3-d2", "a4-b4"]) await game.call("play", move);
    await expect(game.element.locator(".guide")).toContainText("Сначала стреляйте");
    await expect(game.button("Конец фазы")).toBeInViewport({ ratio: 1 });
  });

  test("the header names every way in, and has the games in a menu", async ({ app, page }) => {
    await app();
    for (const name of ["Уроки", "Библиотека", "Встроить"])
      await expect(page.locator("header").getByText(name)).toBeInViewport({ ratio: 1 });
    const menu = page.getByRole("combobox", { name: "Игры" });
    await menu.selectOption({ label: "Змейка" });
    await expect(page).toHaveURL(/#snake$/);
    await page.goBack();
    await expect(menu).toHaveValue("tictactoe");
    await page.getByRole("button", { name: "Встроить" }).tap();
    await expect(
      page.getByText("Иллюстрация для вашей страницы", { exact: true }),
    ).toBeInViewport();
  });
});

test("the library keeps its styles when the lessons come after it", async ({ app, page }) => {
  await app("tictactoe");
  const library = page.getByRole("button", { name: "Library" });
  const lists = page.locator("dialog.library .lists");
  await library.click();
  await expect(lists).toHaveCSS("display", "flex");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Lessons" }).click();
  await expect(page.locator(".lesson-list")).toBeVisible();
  await library.click();
  await expect(lists).toHaveCSS("display", "flex");
});

test("Search tree comes back as it was left, and the arena with its terms @slow", async ({
  app,
  page,
}) => {
  const game = await app("tictactoe");
  await tool(page, "Search tree");
  await game.button("Monte Carlo").click();
  await game.element.locator(".mcts-controls select").selectOption("5");
  await tool(page, "Arena");
  const games = game.element.locator(".terms input").first();
  await games.fill("4");
  await game.element.locator(".entrants select").first().selectOption("random");

  await page.reload();
  await expect(games).toHaveValue("4");
  await expect(game.element.locator(".entrants select").first()).toHaveValue("random");
  await tool(page, "Search tree");
  await expect(game.element.locator(".mcts-controls select")).toHaveValue("5");
});

test("the Arena plays the evaluation that Your code has in hand @slow", async ({ app, page }) => {
  const game = await app("nim");
  await tool(page, "Your code");
  await game.button("JavaScript").click();
  await game.element.getByRole("combobox", { name: "What to write" }).selectOption("evaluate");
  const editor = game.element.getByRole("textbox", { name: /JavaScript/ });
  await expect(editor).toContainText("function evaluate");
  await editor.fill("function evaluate() { throw new Error('mine'); }");
  await tool(page, "Arena");
  await expect(editor).toHaveCount(0);
  await game.element.locator(".entrants select").first().selectOption("bot");
  await game.button("Run the match").click();
  await expect(game.element.locator(".games .cause").first()).toContainText("mine");

  const tab = await page.context().newPage();
  const other = await app("nim", tab);
  await tool(tab, "Arena");
  await other.element.locator(".entrants select").first().selectOption("bot");
  await other.button("Run the match").click();
  await expect(other.element.locator(".games li").first()).toBeVisible();
  await expect(other.element.locator(".games .cause")).toHaveCount(0);
});

test("work from a lesson is in the library, and opens in its lesson @slow", async ({
  app,
  page,
}) => {
  await app("tictactoe");
  const exercise = page.locator("#minimax-exercise");
  const rules = page.locator(".rules-editor").getByRole("textbox");
  const open = async (name) => {
    await page.getByRole("button", { name: "Library" }).click();
    await page.getByRole("button", { name }).first().click();
  };
  await page.evaluate(() => location.assign("#lessons/minimax"));
  await exercise.scrollIntoViewIfNeeded();
  await exercise.locator(".cm-content").fill("# my answer");
  await expect(exercise.getByRole("button", { name: "JavaScript" })).toHaveCount(0);

  await page.evaluate(() => location.assign("#lessons/rules"));
  await rules.fill("while (true) {}");
  await page.locator(".rules-editor .run").click();
  await page.getByRole("button", { name: "Back to the first rules" }).click();
  await expect(page.locator(".strategy [data-lost]")).toHaveCount(3);
  await expect(page.locator(".rules-editor .drafts option")).toHaveCount(2);

  await open(/From a lesson · Python/);
  await expect(exercise.locator(".cm-content")).toHaveText("# my answer");
  await expect(exercise).toBeInViewport();
  await open(/From a lesson · JavaScript/);
  await expect(rules).toHaveText("while (true) {}");
  await expect(rules).toBeInViewport();
});

test("Back and a reload return to the place in a lesson", async ({ app, page }) => {
  await app("tictactoe");
  const next = page.locator(".lesson nav .next");
  await page.evaluate(() => location.assign("#lessons/minimax"));
  await page.locator(".lesson .task").evaluate((task) => task.scrollIntoView());
  await page.reload();
  await expect(page.locator(".lesson .task")).toBeInViewport();
  await next.click();
  await expect(page.locator(".lesson .eyebrow")).toContainText("2");
  await expect(page.locator(".lesson h2")).toBeInViewport();
  await page.goBack();
  await expect(page.locator("#minimax-exercise")).toBeInViewport();
  await page.goBack();
  await expect(page.locator("header h1")).toBeInViewport();
});

test("drafts that the lessons kept outside the library open in them @slow", async ({
  app,
  page,
}) => {
  await app("tictactoe");
  const editor = page.locator("#minimax-exercise .cm-content");
  await page.evaluate(() => {
    localStorage.setItem("plylab:app:v1:preference:rules-lesson", '"// my rules"');
    const figure = '<plylab-game id="minimax-exercise" show="code" task="value"></plylab-game>';
    document.body.insertAdjacentHTML("afterbegin", figure);
  });
  await editor.fill("# my answer");
  await page.waitForFunction(() =>
    Object.values(sessionStorage).some((text) => /my answer.*"isSaved":true/.test(text)),
  );
  await page.evaluate(() => document.querySelector("#minimax-exercise").remove());

  await page.evaluate(() => location.assign("#lessons/minimax"));
  await expect(editor).toHaveText("# my answer");
  await page.evaluate(() => location.assign("#lessons/rules"));
  await expect(page.locator(".rules-editor .cm-content")).toHaveText("// my rules");
});
