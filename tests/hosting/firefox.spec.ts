// The core flows once more, in Firefox, which Playwright cannot drive unless it is its own build.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { serve } from "../support/server.js";
import { article } from "../support/test.js";

const executablePath = process.env.PLYLAB_FIREFOX;

test.skip(!executablePath, "Firefox is not installed. Set PLYLAB_FIREFOX to run these tests.");
test.describe.configure({ mode: "default" });

const open = {};

test.beforeAll(async () => {
  open.site = await serve({ headers: { "access-control-allow-origin": "*" } });
  open.browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: 80_000,
    defaultViewport: { width: 1100, height: 800 },
  });
});

test.afterAll(async () => {
  await open.browser.close();
  open.site.close();
});

async function visit(url) {
  const page = await open.browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(url);
  // Puppeteer's own wait misses changes inside a shadow root.
  const find = async (selector) => {
    const query = () => page.$(`plylab-game >>> ${selector}`);
    await expect.poll(async () => (await query()) !== null).toBe(true);
    return query();
  };
  await find(".stage");
  const history = () => page.$eval("plylab-game", (game) => game.history);
  return {
    page,
    errors,
    history,
    click: async (selector) => (await find(selector)).click(),
    text: async (selector) => (await find(selector)).evaluate((part) => part.textContent),
    hasMoves: (count) => expect.poll(async () => (await history()).length).toBe(count),
  };
}

test("in the app: a move, the AI's reasons, a reload and undo", async () => {
  const app = await visit(`${open.site.url}#gomoku`);
  await app.click('[aria-label^="h8,"]');
  await app.hasMoves(2);
  expect(await app.text(".reasons")).toContain("Why the AI played");
  await app.page.reload();
  await app.hasMoves(2);
  await app.click('[aria-label="Undo"]');
  await app.hasMoves(0);
  expect(app.errors).toEqual([]);
});

test("from a link: snake by keys to its end, and a battle between AIs", async () => {
  const snake = await visit(`${open.site.url}#v=1&game=snake&position=food:10,7+goal:1`);
  await snake.page.keyboard.press("ArrowUp");
  await expect.poll(() => snake.text(".status-text")).toBe("The snake wins!");

  const battle = await visit(`${open.site.url}#v=1&game=tactics&human=none&autoplay&speed=16`);
  await expect.poll(async () => (await battle.history()).length).toBeGreaterThan(2);
  expect([...snake.errors, ...battle.errors]).toEqual([]);
});

test("a bot plays from its sandbox", async () => {
  const app = await visit(`${open.site.url}#v=1&game=tictactoe&show=bot`);
  await app.click(".bot .primary");
  await expect.poll(async () => (await app.history()).length).toBeGreaterThan(2);
  expect(app.errors).toEqual([]);
});

test("embedded from another origin under a strict policy: a whole game", async () => {
  const host = await serve();
  const cdn = open.site.origin;
  host.files.set("/post.html", {
    body: article(
      '<plylab-game level="5" moves="a1 b2 a2 a3"></plylab-game>',
      `<script type="module" src="${open.site.url}plylab.js"></script>`,
    ),
    headers: {
      "content-security-policy": `default-src 'none'; script-src ${cdn} 'wasm-unsafe-eval'; connect-src ${cdn}; worker-src blob:; img-src data:`,
    },
  });
  const post = await visit(`${host.origin}/post.html`);
  await post.click('[aria-label^="b1,"]');
  await expect.poll(() => post.text(".status-text")).toBe("The AI wins");
  expect(post.errors).toEqual([]);
  host.close();
});
