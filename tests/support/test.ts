// Fixtures for browser tests, which all run against the built files.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

const EVENTS = ["plylab-move", "plylab-decision", "plylab-end", "plylab-check", "plylab-error"];

export function article(body, head = "") {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>Article</title><link rel="icon" href="data:,">${head}<main><h1>Article</h1>${body}</main></html>`;
}

/** Short ways to drive and read one `<plylab-game>`. */
export function widget(page, index = 0) {
  const element = page.locator("plylab-game").nth(index);
  const read = (name) => element.evaluate((game, name) => game[name], name);
  return {
    element,
    ready: () =>
      element.evaluate(
        async (game) => (await customElements.whenDefined("plylab-game")) && game.ready,
      ),
    history: () => read("history"),
    state: () => read("state"),
    call: (method, ...args) =>
      element.evaluate((game, [method, args]) => game[method](...args), [method, args]),
    set: (properties) =>
      element.evaluate((game, properties) => Object.assign(game, properties).ready, properties),
    cell: (point) => element.getByRole("gridcell", { name: new RegExp(`^${point},`) }),
    button: (name) => element.getByRole("button", { name, exact: true }),
    status: element.locator(".status-text"),
    alert: element.getByRole("alert"),
    reasons: element.locator(".reasons"),
    /** Waits until exactly this many moves are on the board. */
    hasMoves: (count) =>
      expect.poll(async () => (await read("history")).length, { intervals: [20, 50] }).toBe(count),
    /** The details of the page's events of one type so far. */
    events: (type) =>
      page.evaluate(
        (type) => window.events.filter((event) => event.type === type).map(({ detail }) => detail),
        type,
      ),
  };
}

export async function expectAccessible(page, screen = undefined) {
  await page.evaluate(
    readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"),
  );
  const { violations } = await page.evaluate(() => window.axe.run());
  const faults = violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(" | ")}`,
  );
  expect.soft(faults, screen).toEqual([]);
}

/** Waits until what is due has been drawn. A frame's callbacks run before its paint, so that takes two. */
export function nextPaint(page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

export const test = base.extend({
  /** Gives each embedded figure this attribute, for tests of what a small figure folds away. */
  unfolded: [false, { option: true }],

  /** Every test fails on an uncaught error in any of its pages. */
  context: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack ?? error.error().message));
    await context.addInitScript((types) => {
      window.events = [];
      for (const type of types) {
        addEventListener(type, ({ detail }) => {
          const data = detail instanceof Error ? { ...detail, message: detail.message } : detail;
          window.events.push({ type, detail: data });
        });
      }
    }, EVENTS);
    await use(context);
    expect(errors).toEqual([]);
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  /** Opens an article that holds `body`, and returns its first widget once that is ready. */
  embed: async ({ page, site, unfolded }, use) => {
    await use(async (figures, headers = {}) => {
      const body = unfolded ? figures.replaceAll("<plylab-game", "$& unfolded") : figures;
      const script = `<script type="module" src="${site.url}plylab.js"></script>`;
      site.files.set("/article.html", { body: article(body, script), headers });
      await page.goto(`${site.origin}/article.html`);
      const game = widget(page);
      await game.ready();
      return game;
    });
  },

  /** Opens the app at a route, and returns its widget once that is ready. */
  app: async ({ page, site }, use) => {
    await use(async (route = "", tab = page) => {
      await tab.goto(`${site.url}#${route}`);
      await tab.locator("main:not([aria-busy])").waitFor({ state: "attached" });
      const game = widget(tab);
      await game.ready();
      return game;
    });
  },
});

/** Plays the first move of tic-tac-toe by a click, and waits for the worker's answer. */
export async function expectAiAnswers(game) {
  await game.cell("a1").click();
  await expect(game.reasons).toContainText("Why the AI played");
}
