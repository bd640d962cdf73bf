// The core flows once more, in Firefox and in WebKit.

import { expect, test } from "@playwright/test";
import { ALL_REFUSED, escapeAttempts, fence } from "../support/code.js";
import { launchFirefox } from "../support/firefox.js";
import { isReadyForOffline } from "../support/offline.js";
import { serve } from "../support/server.js";
import { tabOf } from "../support/tab.js";
import { article } from "../support/test.js";
import { launchWebKit } from "../support/webkit.js";

const BROWSERS = {
  Firefox: { launch: launchFirefox, variable: "PLYLAB_FIREFOX" },
  WebKit: { launch: launchWebKit, variable: "PLYLAB_WEBKIT" },
};

const BOT = "v=1&game=tictactoe&show=bot&speed=16";

async function expectBotPlays(tab) {
  await tab.click("button", "Run");
  await tab.moveCount().toBeGreaterThan(2);
}

const FLOWS = {
  async "gomoku: a move, the AI's reasons, a second visit and undo"(tab, site) {
    await tab.open(`${site.url}#gomoku`);
    await tab.click("gridcell", "h8,");
    await tab.moveCount().toBe(2);
    await tab.text("panels").toContain("Why the AI played");
    await tab.open(`${site.url}#gomoku`);
    await tab.moveCount().toBe(2);
    await tab.click("button", "Undo");
    await tab.moveCount().toBe(0);
  },

  async "snake: by keys to its end, and by the AI"(tab, site) {
    await tab.open(`${site.url}#v=1&game=snake&position=food:10,7+goal:1`);
    await tab.press("ArrowUp");
    await tab.text("status").toContain("The snake wins!");
    await tab.open(`${site.url}#v=1&game=snake&seed=1&goal=2&human=none&autoplay&speed=16`);
    await tab.text("status").toContain("The snake wins!");
  },

  async "tactics: a battle between AIs"(tab, site) {
    await tab.open(`${site.url}#v=1&game=tactics&human=none&autoplay&speed=16`);
    await tab.moveCount().toBeGreaterThan(2);
  },

  async "xiangqi: a move by clicks, and the AI's reasons"(tab, site) {
    await tab.open(`${site.url}#xiangqi`);
    await tab.click("gridcell", "h2,");
    await tab.click("gridcell", "e2,");
    await tab.moveCount().toBe(2);
    await tab.text("panels").toContain("C2=5");
    await tab.text("panels").toContain("Why the AI played");
  },

  async "games in JavaScript: Connect Four in the worker, and Nim's rules in the sandbox"(
    tab,
    site,
  ) {
    await tab.open(`${site.url}#connect4`);
    await tab.click("gridcell", "d1,");
    await tab.text("panels").toContain("Why the AI played");
    await tab.open(`${site.url}#lessons/rules`);
    await tab.poll(() => document.querySelectorAll(".strategy [data-lost]").length).toBe(3);
  },

  async "tic-tac-toe: a whole game, from another origin under a strict policy"(tab, site) {
    const cdn = await serve({ headers: { "access-control-allow-origin": "*" } });
    site.files.set("/post.html", {
      body: article(
        '<plylab-game level="5" moves="a1 b2 a2 a3"></plylab-game>',
        `<script type="module" src="${cdn.url}plylab.js"></script>`,
      ),
      headers: {
        "content-security-policy": `default-src 'none'; script-src ${cdn.origin} 'wasm-unsafe-eval'; connect-src ${cdn.origin}; worker-src blob:; img-src data:`,
      },
    });
    await tab.open(`${site.origin}/post.html`);
    await tab.click("gridcell", "b1,");
    await tab.text("status").toContain("The AI wins");
    cdn.close();
  },

  async "the standalone script plays, and shares a link that opens in the app"(tab, site) {
    site.files.set("/post.html", {
      body: article(
        '<plylab-game level="5" controls="share"></plylab-game>',
        `<script src="${site.url}plylab.standalone.js"></script>`,
      ),
    });
    await tab.open(`${site.origin}/post.html`);
    await tab.click("gridcell", "a1,");
    await tab.moveCount().toBe(2);
    await tab.click("button", "Share");
    const link = () =>
      document.querySelector("plylab-game").shadowRoot.querySelector("dialog[open] textarea")
        ?.value;
    await tab.poll(link).toMatch(site.url);
    await tab.open(await tab.evaluate(link));
    await tab.poll(() => document.querySelector("plylab-game").history).toEqual(["a1", "b2"]);
  },

  async "a game with a variation comes back from the library"(tab, site) {
    await tab.open(`${site.url}#v=1&game=tictactoe&human=both&moves=a1,b2&at=1`);
    await tab.click("gridcell", "c3,");
    await tab.evaluate(() => document.querySelector("header .actions button").click());
    await tab.poll(() => document.querySelectorAll("dialog li").length).toBe(1);
    await tab.open(`${site.url}#tictactoe`);
    await tab.evaluate(() => document.querySelector("header .actions button").click());
    await tab.poll(() => document.querySelectorAll("dialog li").length).toBe(1);
    await tab.evaluate(() => document.querySelector("dialog li button").click());
    await tab.click("button", "Another move 2");
    await tab.poll(() => document.querySelector("plylab-game").history).toEqual(["a1", "b2"]);
  },

  async "the stepper finds a cut-off"(tab, site) {
    await tab.open(`${site.url}#v=1&game=tictactoe&show=tree&tree=[[3,12,8],[2,4,6]]&tree-step=0`);
    await tab.click("button", "Next cut");
    await tab.text().toContain("2 branches are cut");
  },

  async "a network trains"(tab, site) {
    await tab.open(`${site.url}#v=1&game=snake&columns=6&rows=6&show=training`);
    await tab.click("button", "Start training");
    await tab.text().toMatch(/[1-9][\d,]* updates/);
  },

  async "the arena plays a match"(tab, site) {
    await tab.open(
      `${site.url}#v=1&game=tictactoe&human=none&ai=alphabeta,random&level=5&show=arena`,
    );
    await tab.click("button", "Run");
    await tab.text().toContain("0 lost");
  },

  async "Python runs, cannot leave its sandbox, and starts again after a runaway"(tab, site) {
    test.slow();
    const show = (code) =>
      tab.evaluate(
        (listing) => {
          document.querySelector("plylab-game").innerHTML = listing;
        },
        fence("python", code),
      );
    const patiently = () => tab.text("root", 90_000);
    site.files.set("/post.html", {
      body: article(
        '<plylab-game show="code" task="winner"></plylab-game>',
        `<script type="module" src="${site.url}plylab.js"></script>`,
      ),
    });
    await tab.open(`${site.origin}/post.html`);
    await show("x = 0\nwhile True:\n    x += 1");
    await tab.click("button", "Run");
    await patiently().toContain("at line 2");
    await tab.click("button", "Stop");
    await show(`import numpy\n${escapeAttempts(`${site.origin}/from-python.js`)}`);
    await tab.click("button", "Run");
    await patiently().toContain(ALL_REFUSED);
    await tab.text().toContain("Right for this position");
    expect(site.requests.map(({ path }) => path)).not.toContain("/from-python.js");
    // Firefox reports each refusal as an error.
    for (const error of await tab.takeErrors()) expect(error).toMatch(/^Content-Security-Policy/);
  },

  async "a JavaScript error has its line"(tab, site) {
    const listing = fence("js", "function chooseMove() {\n  return nowhere;\n}");
    site.files.set("/post.html", {
      body: article(
        `<plylab-game show="code">${listing}</plylab-game>`,
        `<script type="module" src="${site.url}plylab.js"></script>`,
      ),
    });
    await tab.open(`${site.origin}/post.html`);
    await tab.click("button", "Run");
    await tab.text().toContain("Line 2 failed");
  },

  async "a bot plays from its sandbox, and offline too"(tab, site) {
    await tab.open(`${site.url}#${BOT}`);
    await expectBotPlays(tab);
    await tab.poll(isReadyForOffline).toBe(true);
    site.close();
    await tab.open(`${site.url}#${BOT}&level=1`);
    await tab.moveCount().toBe(0);
    // With its long timers stopped, the page cannot get there by waiting for bot.html to time out.
    await tab.evaluate(() => {
      const start = setTimeout;
      window.setTimeout = (run, ms) => (ms > 1000 ? 0 : start(run, ms));
    });
    await expectBotPlays(tab);
  },
};

for (const [name, { launch, variable }] of Object.entries(BROWSERS)) {
  test.describe(`in ${name} @slow`, () => {
    const program = process.env[variable];
    test.skip(!program, `${name} is not installed. Set ${variable} to run these tests.`);
    test.describe.configure({ mode: "default" });

    const open = {};
    test.beforeAll(async () => {
      open.driver = await launch(program);
    });
    test.afterAll(() => open.driver.close());

    for (const [title, flow] of Object.entries(FLOWS)) {
      test(title, async () => {
        // A new port is a new origin, with no saves and no service worker.
        const site = await serve();
        await flow(tabOf(open.driver), site);
        expect(await open.driver.takeErrors()).toEqual([]);
        site.close();
      });
    }
  });
}
