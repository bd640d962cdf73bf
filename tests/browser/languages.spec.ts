import { expect, test } from "../support/test.js";

test.use({ locale: "ru-RU" });

test("the language is the attribute's, then the page's, then the browser's", async ({
  embed,
  page,
}) => {
  const game = await embed('<plylab-game lang="zh-Hans"></plylab-game>');
  await expect(game.status).toHaveText("轮到你了");
  await game.element.evaluate((element) => element.removeAttribute("lang"));
  await expect(game.status).toHaveText("Your turn");
  await page.evaluate(() => document.documentElement.removeAttribute("lang"));
  await game.set({ level: "3" });
  await expect(game.status).toHaveText("Ваш ход");
});

test("Taiwan and Hong Kong get traditional characters, in tools and lessons too @slow", async ({
  app,
  embed,
  page,
}) => {
  const game = await embed('<plylab-game game="xiangqi" moves="h0g2" show="moves"></plylab-game>');
  for (const lang of ["zh-TW", "zh-Hans-HK", "zh-hant", "zh-CN", "zh-HK"]) {
    await game.set({ lang });
    const isTraditional = !/Hans|CN/.test(lang);
    await expect(game.element.locator(".moves")).toContainText(
      isTraditional ? "馬二進三" : "马二进三",
    );
    await expect(game.status).toContainText(isTraditional ? "輪到" : "轮到");
  }
  await game.set({ show: "training", game: "snake", moves: null, unfolded: true });
  await expect(game.element.locator(".tuning")).toContainText("超參數");

  await app("lessons/minimax");
  await page.getByRole("combobox", { name: "Язык" }).first().selectOption("zh-Hant");
  await expect(page.locator(".lesson > nav")).toContainText("下一課");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
});

test("reasons, errors, stories and lessons are translated", async ({ app, page }) => {
  const gomoku = await app("v=1&game=gomoku&moves=h8,a1,i8,a15,j8");
  await expect(gomoku.reasons).toContainText("закрывает открытую тройку");
  await app("v=1&game=chess");
  await expect(page.locator(".notice")).toContainText("Игры «chess» нет");
  await app("tactics");
  await expect(page.locator(".briefing")).toContainText("На лесной дороге");
  await app("lessons/minimax");
  await expect(page.getByRole("heading", { name: "Минимакс и альфа-бета" })).toBeVisible();
});

test("a change of language keeps a run and a match, and words them anew", async ({ embed }) => {
  const game = await embed('<plylab-game show="training arena bot" unfolded></plylab-game>');
  await game.button("Step through training").click();
  await expect(game.element.locator(".counts")).toContainText("1 update");
  await game.element.getByRole("spinbutton").first().fill("2");
  await game.element.locator(".launch button").click();
  await expect(game.element.locator(".games button")).toHaveCount(2);

  await game.set({ lang: "ru" });
  await expect(game.element.locator(".runs")).toContainText("после 1 обновления");
  await expect(game.element.locator(".games button")).toHaveCount(2);
  await expect(game.element.locator(".cm-content")).toHaveAccessibleName("Ваш код на JavaScript");
});

test("tactics moves are worded, and its keys go by their place", async ({ embed }) => {
  const game = await embed(
    '<plylab-game game="tactics" scenario="first-steps" moves="b4:rest" show="moves" lang="ru"></plylab-game>',
  );
  await expect(game.element.locator(".moves")).toContainText("b4 отдых");
  await game.cell("a1").dispatchEvent("keydown", { key: "в", code: "KeyD" });
  await expect(game.element.locator('[aria-keyshortcuts="D"]')).toHaveAttribute(
    "aria-pressed",
    "true",
  );
});
