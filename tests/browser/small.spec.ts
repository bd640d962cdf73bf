// Figures are small, and take their height in one step.

import { FIGURES } from "../support/figures.js";
import { expect, expectAiAnswers, nextPaint, test } from "../support/test.js";

const LIMITS = { 700: 720, 360: 900 };
const WATCH = `<style>body { margin: 0 } h1 { display: none }</style><script>
  window.heights = new Set();
  new ResizeObserver(([{ contentRect }]) => contentRect.height && heights.add(Math.round(contentRect.height)))
    .observe(document.querySelector("plylab-game"));
</script>`;
const heightsOf = (page) => page.evaluate(() => [...window.heights]);

for (const [width, limit] of Object.entries(LIMITS)) {
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width: Number(width), height: limit }, hasTouch: width === "360" });

    // Russian has the longest words.
    for (const lang of ["en", "ru"]) {
      test(`every kind is at most ${limit} px tall from the first, in ${lang} @slow`, async ({
        embed,
        page,
      }) => {
        test.setTimeout(240_000);
        for (const [attributes, main] of FIGURES) {
          const game = await embed(
            `<plylab-game ${attributes} lang="${lang}"></plylab-game>${WATCH}`,
          );
          if (lang === "en")
            await expect.soft(game.button(main), attributes).toBeInViewport({ ratio: 1 });
          await page.waitForTimeout(200);
          const heights = await heightsOf(page);
          expect.soft(heights, attributes).toHaveLength(1);
          expect.soft(heights[0], attributes).toBeLessThanOrEqual(limit);
          expect.soft(await game.events("plylab-error"), attributes).toEqual([]);
        }
      });
    }

    test("the AI's reasons take room that was kept for them", async ({ embed, page }) => {
      await expectAiAnswers(await embed(`<plylab-game></plylab-game>${WATCH}`));
      await nextPaint(page);
      expect(await heightsOf(page)).toHaveLength(1);
    });
  });
}

test("what is folded away comes with More, with the keyboard, or with `unfolded`", async ({
  embed,
  page,
}) => {
  await page.setViewportSize({ width: 700, height: 1400 });
  let game = await embed('<plylab-game tree="[[3,12],[2,4]]"></plylab-game>');
  const switches = game.element.getByLabel("Alpha-beta pruning");
  await expect(switches).toBeHidden();
  await game.button("More").click();
  await expect(switches).toBeVisible();
  await game.button("Less").click();
  await expect(switches).toBeHidden();
  await game.set({ unfolded: true });
  await expect(switches).toBeVisible();
  await expect(game.button("More")).toBeHidden();

  game = await embed('<plylab-game game="gomoku" show="analysis help"></plylab-game>');
  await expect(game.button("More")).toBeVisible();
  await game.button("Play the best move").click();
  await expect(game.element.getByText("How to play")).not.toBeInViewport();
  for (const _ of [1, 2, 3]) await page.keyboard.press("Tab");
  await expect(game.element.getByText("How to play")).toBeInViewport({ ratio: 1 });
});

test.describe("one idea alone", () => {
  test("the pseudocode follows the steps, without a tree or a board", async ({ embed }) => {
    const game = await embed(
      '<plylab-game only="pseudocode" tree="[1,2]" tree-step="1"></plylab-game>',
    );
    await game.button("Step forward").click();
    await expect(game.element.locator("li[aria-current]")).toContainText("is a leaf");
    await expect(game.element.locator("canvas, .tree-frame")).toHaveCount(0);
    expect(await game.call("toLink")).toContain("only=pseudocode");
    await game.set({ only: "leaves" });
    await expect(game.alert).toContainText("tree, pseudocode, curve, update, table");
  });

  test("a curve, an update and a table each learn @slow", async ({ embed }) => {
    const part = (name) => embed(`<plylab-game game="snake" only="${name}"></plylab-game>`);
    let game = await part("update");
    const formula = game.element.locator(".formula");
    const first = await formula.textContent();
    await game.button("Step through training").click();
    await expect(formula).not.toHaveText(first);

    game = await part("table");
    await expect(game.element.locator(".q-table tbody tr")).toHaveCount(1);
    await game.button("Start training").click();
    await expect(game.element.locator(".q-table tbody tr")).toHaveCount(12);

    game = await part("curve");
    await game.button("Start training").click();
    await expect(game.element.locator(".curve b")).toHaveText(/\d/);
    await expect(game.element.locator("canvas")).toHaveCount(1);
  });

  test("the network lights up for the position on the board @slow", async ({ embed }) => {
    const game = await embed(
      '<plylab-game game="snake" show="network" seed="1" controls="step"></plylab-game>',
    );
    const drawing = game.element.locator(".network svg");
    const expectValues = async (count) => {
      await expect.poll(async () => (await game.events("plylab-decision")).length).toBe(count);
      const { reason } = (await game.events("plylab-decision")).at(-1);
      await expect(drawing).toHaveAccessibleName(
        new RegExp(`-3 network.* ${reason.args.value}\\b`),
      );
    };
    await expectValues(1);
    await game.button("Step").click();
    await expectValues(2);
  });

  test("a score's terms add up to it @slow", async ({ embed }) => {
    const game = await embed('<plylab-game game="tactics" seed="1" show="terms"></plylab-game>');
    const cells = game.element.locator(".score-terms td:last-child");
    await expect(cells.nth(2)).toBeVisible();
    const values = (await cells.allTextContents()).map((text) => Number(text.replace("−", "-")));
    expect(values.slice(0, -1).reduce((sum, each) => sum + each)).toBeCloseTo(values.at(-1), 0);
  });
});
