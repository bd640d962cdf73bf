// A newcomer plays every game to its end, and uses every panel and lesson.
//
// PLYLAB_TOUR=folder takes the tour at each size, in each theme and language, and keeps the screenshots.

import { join } from "node:path";
import connect4 from "../../dist/examples/connect4.js";
import { expect, test } from "../support/test.js";
import { visitor } from "../support/visitor.js";

const PICTURES = process.env.PLYLAB_TOUR;
const ANIMATION_MS = 500;
const SCREENS = {
  touch: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  mouse: { viewport: { width: 1280, height: 800 } },
  keyboard: { viewport: { width: 1280, height: 800 } },
};
const EVERY_VISIT = ["touch", "mouse"].flatMap((input) =>
  ["light", "dark"].flatMap((theme) =>
    ["en", "zh", "ru"].map((language) => ({ input, theme, language })),
  ),
);
const VISITS = [
  { input: "keyboard", theme: "light", language: "en" },
  ...(PICTURES ? EVERY_VISIT : [{ input: "touch", theme: "dark", language: "ru" }]),
];

// Every spec of a process shares one lab, and others count its games.
const lab = await (await import(`../../dist/engine.js?${"tour"}`)).load();
lab.define(connect4);

/** Makes the person's moves, as a strong AI would, until the game is over. */
async function playOut({ game, look }, name, makeMove) {
  const adviser = lab.newAgent(name, undefined, { seed: 1 });
  const board = game.element.getByRole("grid");
  const isOver = game.element.locator(".status[data-over]");
  for (let turn = 0; ; turn++) {
    await expect(
      board.and(game.element.locator('[aria-readonly="false"]')).or(isOver),
    ).toBeVisible();
    const position = lab.open(await game.call("toLink"));
    if (position.over) return look(`${name}-end`);
    if (turn === 2) await look(`${name}-play`);
    const move = position.state().guide?.move ?? adviser.think(position, { nodes: 20_000 }).move;
    await makeMove(move);
    await expect.poll(async () => (await game.history())[position.history.length]).toBe(move);
  }
}

async function order({ chooseCell, use, button, press, game }, move) {
  const [, from, to, enemy, action, target] =
    /^([a-z]\d+)(?:-([a-z]\d+))?(?:x(\w+)|:([a-z]+)(?::(\w+))?)?$/.exec(move);
  await chooseCell(from);
  if (to) await chooseCell(to);
  if (action === "rest") return use("tactics.rest");
  if (action) await use(`tactics.ability.${action}`);
  if (enemy || (action && (await button("tactics.confirm").isDisabled())))
    await chooseCell(enemy ?? target ?? to ?? from);
  await press(game.element.locator(".play .commands .primary"));
}

async function raceAgents({ game, use, press, look }, name) {
  await use("app.tool.arena");
  await use("arena.run");
  await expect(game.element.locator(".standings")).toBeVisible();
  await expect(game.element.locator(".games button").nth(3)).toBeVisible();
  await look(`${name}-arena`);
  await press(game.element.locator(".games button").first());
  await use("scrubber.forward");
  await game.hasMoves(1);
}

const STAGES = {
  async tictactoe(user, page) {
    const { game, use, press, look, chooseCell } = user;
    await look("tictactoe-start");
    await playOut(user, "tictactoe", chooseCell);
    await use("control.undo");
    await press(game.element.locator(".candidate").first());
    await use("control.share");
    await look("share");
    await use("control.close");
    await use("app.library");
    await look("library");
    await press(page.locator("dialog li button").last());
    await use("control.close");

    await use("app.tool.tree");
    await use("tree.first");
    await use("tree.forward");
    await look("tictactoe-tree");
    await press(game.element.locator(".tree-editor summary"));
    await user.type(game.element.getByLabel(user.messages["tree.editor.field"]), "[[3,9],[2,7]]");
    await use("tree.editor.apply");
    await expect(game.element.locator(".stage")).toHaveCount(0);
    await use("tree.first");
    await use("tree.next-cut");
    await look("number-tree");
    await use("tree.editor.leave");

    await use("app.tool.training");
    await use("training.train.label");
    await expect(game.element.locator(".counts")).not.toHaveText(/^\D*0 /);
    await use("training.step.label");
    await expect(game.element.locator(".transition")).toBeVisible();
    await look("tictactoe-training");
    await raceAgents(user, "tictactoe");
  },

  async gomoku(user) {
    const { game, use, press, look, chooseCell, input } = user;
    await press(game.element.locator(".side summary").first());
    await user.select(game.element.getByLabel(user.messages["settings.level"]), "1");
    await use("control.hint");
    await expect(game.element.locator(".candidate").first()).toBeVisible();
    await look("gomoku-settings");
    await press(game.element.locator(".side summary").first());
    await playOut(user, "gomoku", async (move) => {
      await chooseCell(move);
      if (input === "touch") await chooseCell(move);
    });
    await use("control.undo");
    await use("app.tool.tree");
    await use("tree.back");
    await look("gomoku-tree");

    await use("app.tool.analysis");
    await user.type(game.element.locator(".analysis textarea"), "h8 h9 i8 i9 j8 a1 k8 l8 g8");
    await use("analysis.open");
    await use("analysis.review.start");
    await use("coach.why");
    await expect(game.element.locator(".dock")).toContainText("a1");
    await look("gomoku-analysis");
    await use("coach.done");

    await use("app.tool.code");
    await user.press(game.button("JavaScript"));
    await use("bot.run");
    await expect(game.element.locator(".status[data-over]")).toBeVisible({ timeout: 60_000 });
    await look("gomoku-code");
  },

  async snake(user) {
    const { game, use, press, look } = user;
    const ending = game.element.locator(".ending");
    await look("snake-start");
    await use("snake.direction.up");
    await expect(ending).toBeVisible();
    await look("snake-lost");
    await use("control.again");
    await use("snake.hand-over");
    await expect(game.element.locator(".candidate").first()).toBeVisible();
    await use("control.pause");
    await look("snake-play");
    await press(game.element.locator(".side summary").first());
    for (const side of ["columns", "rows"])
      await user.select(game.element.getByLabel(user.messages[`snake.option.${side}`]), "10");
    await user.select(game.element.getByLabel(user.messages["control.speed"]), "turbo");
    await use("control.start");
    await expect(game.status).toHaveText(user.messages["snake.won"]);
    await look("snake-won");
    await raceAgents(user, "snake");

    await use("app.tool.training");
    await use("training.train.label");
    await expect(game.element.locator(".counts")).toHaveText(/^\D*\d+\D\d{3}/);
    await use("training.reset.label");
    await use("training.step.label");
    await expect(game.element.locator(".transition")).toBeVisible();
    await look("snake-training");
    await press(game.element.locator(".runs button").last());
  },

  async tactics(user) {
    const { game, use, press, look } = user;
    await game.set({ speed: "8" });
    await look("tactics-start");
    await playOut(user, "tactics", (move) => order(user, move));
    await press(game.element.locator(".play .commands .primary"));
    await use("control.hint");
    await expect(game.element.locator(".candidate").first()).toBeVisible();
    for (const card of await game.element
      .locator(".side > details:not([open]) > summary")
      .elementHandles())
      await card.evaluate((summary) => summary.click());
    await press(game.element.locator(".candidate").first());
    await look("tactics-cards");
    await use("tactics.editor.open");
    await expect(game.element.locator(".preview")).toBeVisible();
    await look("tactics-editor");
    await use("tactics.editor.play");
    await game.hasMoves(0);
  },

  async xiangqi(user) {
    const { game, use, look, chooseCell } = user;
    await look("xiangqi-start");
    await use("xiangqi.flip");
    await use("xiangqi.flip");
    await use("xiangqi.editor.title");
    const fen = game.element.getByLabel(user.messages["xiangqi.editor.fen"]);
    await fen.fill("3aka3/9/9/8p/9/9/9/1R5R1/9/3K5 w");
    await look("xiangqi-editor");
    await use("xiangqi.editor.play");
    await game.set({ speed: "8" });
    await playOut(user, "xiangqi", async (move) => {
      for (const point of [move.slice(0, 2), move.slice(2)]) await chooseCell(point);
    });
    await use("app.tool.analysis");
    await use("analysis.review.start");
    await expect(game.element.locator(".graph")).toBeVisible();
    await look("xiangqi-analysis");
    await use("app.tool.puzzles");
    await use("puzzles.answer");
    await look("xiangqi-puzzles");
  },

  async connect4(user) {
    const { game, use, look, chooseCell } = user;
    await look("connect4-start");
    await game.set({ level: "1", speed: "8" });
    await playOut(user, "connect4", (column) => chooseCell(`${column}6`));
    await use("control.review");
    await expect(game.element.locator(".graph")).toBeInViewport();
    await look("connect4-review");
    await use("control.undo");
    await use("app.tool.tree");
    await use("tree.search.mcts");
    await use("mcts.step");
    await look("connect4-mcts");
  },

  async nim({ game, use, look }) {
    await look("nim-start");
    await use("app.tool.training");
    await use("training.step.label");
    await expect(game.element.locator('.stills [role="grid"]')).toHaveCount(2);
    await look("nim-training");
    await use("app.embed");
    await look("nim-builder");
  },

  async lessons({ press, use, look }, page) {
    await look("lessons");
    await press(page.locator(".lesson-list a").first());
    for (let number = 1; number <= 9; number++) {
      await expect(page.locator(".eyebrow")).toContainText(RegExp(`^\\D*${number}`));
      for (const figure of await page.locator("plylab-game").all()) {
        await figure.scrollIntoViewIfNeeded();
        await figure.evaluate((game) => game.ready);
        const start = figure.locator("button.primary").last();
        if (await start.isVisible()) await press(start);
      }
      await use("lessons.check");
      await look(`lesson-${number}`);
      if (number < 9) await press(page.locator(".lesson .next"));
    }
  },
};

/** A full-page screenshot would end the emulation of touch, so a phone is made taller instead. */
async function photograph(page, { input }, path) {
  const { viewport } = SCREENS[input];
  await page.waitForTimeout(ANIMATION_MS);
  if (input !== "touch") return page.screenshot({ path, fullPage: true });
  const height = await page.evaluate(() => document.documentElement.scrollHeight);
  await page.setViewportSize({ ...viewport, height });
  await page.screenshot({ path });
  await page.setViewportSize(viewport);
}

for (const visit of VISITS) {
  const title = Object.values(visit).join("-");
  test.describe(`by ${title} @slow`, () => {
    test.use({
      ...SCREENS[visit.input],
      colorScheme: visit.theme,
      locale: visit.language,
      actionTimeout: 20_000,
    });
    for (const [name, stage] of Object.entries(STAGES)) {
      test(name, async ({ app, page }) => {
        test.setTimeout(240_000);
        const user = visitor(page, visit, (screen) =>
          PICTURES ? photograph(page, visit, join(PICTURES, `${screen}.${title}.png`)) : undefined,
        );
        await app();
        const link = page.locator(`header a[href="#${name}"]`);
        if (await link.isVisible()) await user.press(link);
        else await user.select(page.locator("header nav select"), name);
        await expect(link).toHaveAttribute("aria-current");
        await stage(user, page);
        expect(await user.game.events("plylab-error")).toEqual([]);
      });
    }
  });
}
