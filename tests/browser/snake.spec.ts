import { load } from "../../dist/engine.js";
import { expect, nextPaint, test } from "../support/test.js";

const snake = (attributes) =>
  `<plylab-game game="snake" seed="1" controls="restart undo step speed" ${attributes}></plylab-game>`;

/** A focused snake whose clock moves only when the test moves it. */
async function stopped({ page, embed }, attributes) {
  await page.clock.install({ time: 0 });
  const game = await embed(snake(attributes));
  await page.waitForFunction(
    () => new Promise((done) => new IntersectionObserver(done).observe(document.body)),
  );
  await page.clock.pauseAt(3_600_000);
  await game.call("focus");
  return game;
}

test("it waits for the first key, then moves every 100 ms until it hits the wall", async ({
  page,
  embed,
}) => {
  const game = await stopped({ page, embed }, 'position="food:0,0"');
  await page.clock.runFor(1000);
  expect(await game.history()).toEqual([]);
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(450);
  expect(await game.history()).toHaveLength(5);
  await page.clock.runFor(2000);
  expect(await game.history()).toHaveLength(10);
  await expect(game.element.locator(".screen")).toContainText("Game over");
  await page.keyboard.press("KeyR");
  expect(await game.history()).toEqual([]);
});

test("quick presses queue, and a reversal is ignored", async ({ page, embed }) => {
  const game = await stopped({ page, embed }, 'position="body:l4 food:0,0"');
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(50);
  for (const key of ["ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  await page.clock.runFor(200);
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(100);
  expect(await game.history()).toEqual(["right", "up", "left", "left"]);
});

test("WASD goes by the key's place, whatever its letter", async ({ page, embed }) => {
  const game = await stopped({ page, embed }, "");
  await game.element.getByRole("application").dispatchEvent("keydown", { key: "ц", code: "KeyW" });
  await page.clock.runFor(50);
  expect(await game.history()).toEqual(["up"]);
});

test("pause, single step, speed and the on-screen buttons", async ({ page, embed }) => {
  const game = await stopped({ page, embed }, 'position="food:0,0"');
  await game.button("Down").click();
  await page.clock.runFor(50);
  await game.button("Pause").click();
  await page.clock.runFor(1000);
  await game.button("Step").click();
  expect(await game.history()).toEqual(["down", "down"]);
  await game.element.getByRole("combobox", { name: "Speed" }).selectOption("0.5");
  await game.button("Start").click();
  await page.clock.runFor(500);
  expect(await game.history()).toHaveLength(5);
});

test("a hidden page pauses the game, and it stays paused", async ({ page, embed }) => {
  const game = await stopped({ page, embed }, "");
  await page.keyboard.press("ArrowUp");
  await page.clock.runFor(50);
  for (const value of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
    await page.clock.runFor(1000);
  }
  expect(await game.history()).toHaveLength(1);
  await expect(game.status).toHaveText("Paused");
});

test("reaching the goal wins, and the app keeps the best score", async ({ page, app }) => {
  const game = await app("v=1&game=snake&position=food:12,10+goal:1");
  await page.keyboard.press("KeyD");
  await expect(game.element.locator(".screen")).toContainText("The snake wins!");
  await app("snake");
  await page.reload();
  await expect(game.element.getByText("Best 1")).toBeVisible();
});

test("food that came with a link is no one's best score", async ({ page, app }) => {
  const game = await app(
    "v=1&game=snake&position=head:10,10+heading:right+body:l5+food:12,10+goal:6",
  );
  await page.keyboard.press("KeyD");
  await expect(game.element.locator(".screen")).toContainText("Score 6 · Best 0");
});

test("a person's own game still counts after a reload", async ({ page, app }) => {
  const game = await app("v=1&game=snake&columns=4&rows=4&seed=1");
  const cycle = (await load()).newAgent("snake", "cycle");
  const eat = async (score) => {
    const copy = (await load()).open(await game.call("toLink"));
    while (copy.state().score < score) {
      const { move } = cycle.think(copy);
      copy.play(move);
      await game.call("play", move);
    }
  };
  await eat(1);
  await page.reload();
  await expect.poll(async () => (await game.state())?.score).toBe(1);
  await eat(2);
  await expect(game.element.getByText("Best 2")).toBeVisible();
});

test("control passes to the AI and back in mid-game", async ({ embed }) => {
  const game = await embed(snake('moves="u2" ai="greedy" loop'));
  await game.button("Let the AI play").click();
  await expect(game.reasons).toContainText(/safe · distance \d+/);
  await expect.poll(async () => (await game.history()).length).toBeGreaterThan(3);
  await game.button("Take over").click();
  await expect(game.status).toHaveText("Paused");
  await expect(game.element).not.toHaveAttribute("loop");
  expect((await game.history()).slice(0, 2)).toEqual(["up", "up"]);
});

test("greedy says that it had no safe move when it dies", async ({ embed }) => {
  const game = await embed(
    snake('columns="10" rows="10" ai="greedy" human="none" autoplay speed="turbo"'),
  );
  await expect(game.status).toHaveText("Game over");
  await expect(game.reasons).toContainText("No safe move");
  await expect(game.reasons.locator(".note")).toHaveText([/not safe/, /not safe/, /not safe/]);
});

test("at turbo speed the planner fills the board", async ({ embed }) => {
  const game = await embed(snake('columns="10" rows="10" human="none" autoplay speed="turbo"'));
  await expect(game.status).toHaveText("The snake wins!");
  expect((await game.state()).body).toHaveLength(100);
  expect((await game.events("plylab-move")).map(({ move }) => move)).toEqual(await game.history());
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a swipe steers while the game runs, and scrolls the page while it does not", async ({
    page,
    app,
  }) => {
    const game = await app("v=1&game=snake&columns=40&rows=40&speed=0.1");
    const touch = await page.context().newCDPSession(page);
    const swipeUp = async () => {
      for (const [type, y] of [
        ["touchStart", 380],
        ["touchMove", 350],
        ["touchMove", 320],
        ["touchMove", 290],
      ]) {
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 180, y }] });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await game.element.getByRole("application").tap();
    await expect(game.status).toHaveText("You steer");
    await nextPaint(page);
    await swipeUp();
    await expect.poll(game.history).toContain("up");
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await page.keyboard.press("Space");
    await expect(game.status).toHaveText("Paused");
    await nextPaint(page);
    await swipeUp();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});

test("an AI that goes in circles ends its game and says so, and a person may take over", async ({
  embed,
}) => {
  const game = await embed(
    '<plylab-game game="snake" columns="10" rows="10" ai="dqn" seed="3" human="none" autoplay speed="turbo"></plylab-game>',
  );
  await expect(game.status).toHaveText("The AI went in circles", { timeout: 20_000 });
  expect(await game.events("plylab-end")).toEqual([{ winner: null }]);
  await expect(game.button("Play again")).toBeVisible();
  await game.button("Take over").click();
  await expect(game.status).toHaveText("Paused");
});
