// Figures in the tools that authors write with. The recipes are those of the manual.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { evaluate } from "@mdx-js/mdx";
import { createElement } from "react";
import * as runtime from "react/jsx-runtime";
import { renderToStaticMarkup } from "react-dom/server";
import { DIST, ROOT, serve } from "../support/server.js";
import { expect, expectAiAnswers, nextPaint, test, widget } from "../support/test.js";

const MANUAL = readFileSync(join(ROOT, "docs/sites.md"), "utf8");
const recipe = (language) => new RegExp(`^(\`{3,})${language}\\n([^]*?)^\\1$`, "m").exec(MANUAL)[2];
const FENCE = /```json.*?```/s.exec(recipe("markdown"))[0];
const SCRIPT = `<script type="application/json">\n${recipe("json")}</script>`;
const tag = (content) => `<plylab-game game="tactics">\n${content}\n</plylab-game>`;

const expectFord = (game) => expect.poll(async () => (await game.state())?.columns).toBe(5);

test("MkDocs Material keeps a scenario and a listing, however they are wrapped @slow", async ({
  page,
}) => {
  const folder = test.info().outputPath("mkdocs");
  const listing = "```python\ndef winner(board):\n    return 'mine'\n```";
  const pages = {
    index: recipe("markdown"),
    tight: tag(FENCE),
    spaced: tag(`\n${FENCE}\n`),
    script: tag(SCRIPT),
    listing: `<plylab-game show="code" task="winner">\n\n${listing}\n\n</plylab-game>`,
    after: `<plylab-game game="tactics"></plylab-game>\n\n${FENCE}\n\nThe end.`,
  };
  mkdirSync(join(folder, "docs"), { recursive: true });
  for (const [name, text] of Object.entries(pages))
    writeFileSync(join(folder, `docs/${name}.md`), `# Page ${name}\n\n${text}\n`);
  const site = await serve({ folder: join(folder, "site") });
  const theme = "{ name: material, font: false, features: [navigation.instant] }";
  const settings = `site_name: Test\nsite_url: ${site.url}\ntheme: ${theme}\n${recipe("yaml")}`;
  writeFileSync(join(folder, "mkdocs.yml"), settings);
  execFileSync(process.env.PLYLAB_MKDOCS_PYTHON, ["-m", "mkdocs", "build", "--quiet"], {
    cwd: folder,
    stdio: "pipe",
  });
  symlinkSync(DIST, join(folder, "site/plylab"));
  await page.setViewportSize({ width: 1300, height: 900 });
  const game = widget(page);
  const follow = async (name) => {
    await page
      .getByRole("link", { name: `Page ${name}` })
      .first()
      .click();
    await expect(page.locator("h1")).toHaveText(`Page ${name}`);
    await game.ready();
  };

  await page.goto(`${site.url}script/`, { waitUntil: "networkidle" });
  await expectFord(game);
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  for (const name of ["index", "tight", "spaced"]) {
    await follow(name);
    await expectFord(game);
  }
  await follow("listing");
  await expect(game.element.locator(".cm-content")).toContainText("return 'mine'");
  await follow("after");
  expect((await game.state()).scenario).toBe("skirmish");
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  site.close();
});

test("MDX compiles a scenario in a fence @slow", async ({ embed }) => {
  const { default: content } = await evaluate(recipe("mdx"), runtime);
  await expectFord(await embed(renderToStaticMarkup(createElement(content))));
});

test("a script that has lost its type is still the scenario, and a broken fence is named", async ({
  embed,
  page,
}) => {
  const game = await embed(tag(`<pre><code class="language-json">"map": []</code></pre>`));
  await expect(game.alert).toContainText("scenario");
  await game.element.evaluate(
    (game, html) => {
      game.innerHTML = html;
    },
    `<script>${recipe("json")}</script>`,
  );
  await expectFord(widget(page));
});

test.describe("reveal.js @slow", () => {
  test.use({ hasTouch: true, viewport: { width: 1000, height: 700 } });

  const deck = ({ site, embed }, slides, options = {}) => {
    for (const name of ["reveal.js", "reveal.css"]) {
      const body = readFileSync(join(ROOT, "node_modules/reveal.js/dist", name));
      site.files.set(`/${name}`, { body });
    }
    return embed(`<link rel="stylesheet" href="/reveal.css">
      <div class="reveal" style="position: fixed; inset: 0"><div class="slides">${slides}</div></div>
      <script src="/reveal.js"></script><script>Reveal.initialize(${JSON.stringify(options)})</script>`);
  };
  const slideOf = (page) => page.evaluate(() => window.Reveal.getIndices().h);

  test("the first slide holds its whole figure", async ({ site, embed }) => {
    const game = await deck({ site, embed }, /<section>.*/s.exec(recipe("html"))[0]);
    await expect(game.element).toBeInViewport({ ratio: 1 });
  });

  test("a figure waits for its slide", async ({ site, embed, page }) => {
    const figure = '<plylab-game human="none" speed="8" autoplay></plylab-game>';
    const slides = `<section>Title</section><section>${figure}</section>`;
    const game = await deck({ site, embed }, slides, { transition: "fade" });
    await page.waitForTimeout(1000);
    expect(await game.history()).toEqual([]);
    await page.keyboard.press("ArrowRight");
    await expect.poll(game.history).not.toEqual([]);
  });

  test("a swipe turns the slide, but not one on the board", async ({ site, embed, page }) => {
    const figure = '<plylab-game game="snake" speed="0.1" show=""></plylab-game>';
    const slides = `<section>${figure}</section><section>Next</section>`;
    const game = await deck({ site, embed }, slides, { center: false });
    const touch = await page.context().newCDPSession(page);
    const swipeLeft = async (x, y) => {
      const send = (type, touchPoints) =>
        touch.send("Input.dispatchTouchEvent", { type, touchPoints });
      await send("touchStart", [{ x, y }]);
      for (const by of [30, 60, 90, 120]) await send("touchMove", [{ x: x - by, y }]);
      await send("touchEnd", []);
    };
    await game.element.locator(".pit").tap();
    await swipeLeft(500, 300);
    expect(await slideOf(page)).toBe(0);
    await swipeLeft(990, 300);
    await expect.poll(() => slideOf(page)).toBe(1);
  });
});

test("a dark figure that was never in sight prints light, with its reasons", async ({
  embed,
  page,
}) => {
  const game = await embed(`<p style="height: 3000px"></p>
    <plylab-game game="gomoku" moves="h8 i9 j8" theme="dark" readonly></plylab-game>`);
  const looks = (event) =>
    game.element.evaluate(({ shadowRoot }, event) => {
      dispatchEvent(new Event(event));
      const { theme } = shadowRoot.querySelector(".root").dataset;
      const picture = shadowRoot.querySelector("canvas").toDataURL();
      return { theme, picture, reasons: shadowRoot.querySelector(".reasons").textContent };
    }, event);
  await nextPaint(page);
  const [printed, shown] = [await looks("beforeprint"), await looks("afterprint")];
  expect(printed).toMatchObject({
    theme: "light",
    reasons: expect.stringContaining("AI's choice"),
  });
  expect([shown.theme, shown.reasons.includes("AI's choice")]).toEqual(["dark", false]);
  await expect.poll(async () => (await looks("none")).picture).not.toBe(printed.picture);
});

test("a figure goes on under a page translator", async ({ embed }) => {
  const game = await embed('<plylab-game level="5" speed="16"></plylab-game>');
  const translate = () =>
    game.element.evaluate(({ shadowRoot }) => {
      for (const node of shadowRoot.querySelectorAll("span, p")) {
        for (const text of [...node.childNodes].filter((each) => each instanceof Text))
          text.replaceWith(Object.assign(document.createElement("font"), { innerText: "¿?" }));
      }
    });
  await translate();
  await expectAiAnswers(game);
  for (const [turn, point] of ["a2", "b1"].entries()) {
    await game.hasMoves(2 + 2 * turn);
    await translate();
    await game.cell(point).click();
  }
  await expect(game.status).toHaveText("The AI wins");
});
