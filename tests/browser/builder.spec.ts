// The Share dialog's builder: what it writes works where it is pasted.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { article, expect, expectAiAnswers, test, widget } from "../support/test.js";

async function builder(game, page) {
  await game.button("Share").click();
  const dialog = page.getByRole("dialog");
  return {
    dialog,
    choose: (label, value) => dialog.getByLabel(label, { exact: true }).first().selectOption(value),
    async text(format) {
      await dialog.getByRole("button", { name: format, exact: true }).click();
      const field = dialog.locator(".share-output textarea");
      await expect(field).not.toHaveValue("");
      return field.inputValue();
    },
    async save(name) {
      const download = page.waitForEvent("download", { timeout: 60_000 });
      await dialog.getByRole("button", { name }).click();
      const file = await download;
      const path = test.info().outputPath(file.suggestedFilename());
      await file.saveAs(path);
      return path;
    },
  };
}

async function pasted({ context, site }, text, width = 700) {
  const reader = await context.newPage();
  await reader.setViewportSize({ width, height: 1000 });
  site.files.set("/post.html", { body: article(text, "<style>body { margin: 0 }</style>") });
  await reader.goto(`${site.origin}/post.html`);
  return reader;
}

test("plain choices give a short tag, which reserves its height", async ({
  app,
  page,
  context,
  site,
}) => {
  const game = await app("v=1&game=gomoku&size=9&moves=e5,f6&show=reasons+moves+help");
  const { choose, text } = await builder(game, page);
  await choose("Who plays", "second");
  await choose("Level", "4");
  await choose("Language", "ru");
  const tag = await text("Tag");
  expect(tag.replace(/\s+/g, " ")).toMatch(
    /<plylab-game game="gomoku" size="9" moves="e5 f6" human="second" level="4" lang="ru" style="display:block; min-height:[^"]+"><\/plylab-game>$/,
  );
  expect(await game.events("plylab-decision")).toEqual([]);

  for (const width of [700, 360]) {
    const figure = widget(await pasted({ context, site }, tag, width));
    await figure.ready();
    const drawn = await figure.element.locator(".root").boundingBox();
    const kept = await figure.element.evaluate((game) => getComputedStyle(game).minHeight);
    expect(Math.abs(drawn.height - Number.parseFloat(kept))).toBeLessThan(2);
  }
});

for (const name of ["tictactoe", "snake"]) {
  test(`every kind of ${name} figure opens in a frame that fits it @slow`, async ({
    app,
    page,
    context,
    site,
  }) => {
    test.setTimeout(240_000);
    const { dialog, choose, text } = await builder(await app(name), page);
    const width = name === "snake" ? 360 : 700;
    await dialog.getByRole("button", { name: width === 360 ? "Phone" : "Article" }).click();
    const options = dialog.getByLabel("Show", { exact: true }).first().locator("option");
    const kinds = await options.evaluateAll((all) => all.map(({ value }) => value));
    expect(kinds.length).toBeGreaterThan(9);
    for (const kind of kinds) {
      await choose("Show", kind);
      const reader = await pasted({ context, site }, await text("Iframe"), width);
      const figure = widget(reader.frameLocator("iframe"));
      await figure.ready();
      await expect.soft(figure.element.locator(".message"), kind).toHaveCount(0);
      const spare = await figure.element
        .locator(".root")
        .evaluate((root) => innerHeight - root.scrollHeight);
      expect.soft(spare >= 0 && spare < 12, `${kind}: ${spare}`).toBe(true);
      await reader.close();
    }
  });
}

test("an author's code and scenario go in as fences, whatever they hold @slow", async ({
  embed,
  page,
  context,
  site,
}) => {
  const code = 'function chooseMove(game) {\n  // ``` &lt;/pre> &amp;amp;\n  return "a1";\n}';
  let game = await embed(`<plylab-game show="code" controls="share">
    <pre><code class="language-js">${code}</code></pre></plylab-game>`);
  let { text } = await builder(game, page);
  expect(await text("Markdown")).toContain(
    "````javascript\nfunction chooseMove(game) {\n  // ``` </pre> &amp;\n",
  );
  let reader = await pasted({ context, site }, await text("Tag"));
  await expect(reader.locator(".cm-content")).toContainText("// ``` </pre> &amp;");

  const units = [
    { side: 0, at: "a1", class: "mage" },
    { side: 1, at: "e1", class: "soldier" },
  ];
  const scenario = JSON.stringify({ version: 1, title: "<Ford>", map: ["....."], units });
  game = await embed(
    `<plylab-game game="tactics" scenario='${scenario}' controls="share"></plylab-game>`,
  );
  ({ text } = await builder(game, page));
  expect(await text("Markdown")).toContain("```json\n");
  reader = await pasted({ context, site }, await text("Tag"));
  await expect(reader.locator(".briefing")).toContainText("<Ford>");
});

test("code and a tree that are edited in the preview go into the tag @slow", async ({
  app,
  page,
}) => {
  const { dialog, choose, text } = await builder(await app("tictactoe"), page);
  const preview = dialog.locator("plylab-game:not([hidden])");
  const tag = dialog.locator(".share-output textarea");
  await choose("Show", "code");
  expect(await text("Tag")).not.toContain("<pre>");
  await preview.locator(".cm-content").fill("# mine");
  await page.keyboard.press("Backspace");
  await expect(tag).toHaveValue(/language-python"># min\n/);
  await dialog.getByRole("button", { name: "Phone" }).click();
  await expect(preview.locator(".cm-content")).toHaveText("# min");
  await preview.getByRole("button", { name: "Run", exact: true }).click();
  await expect(preview).toHaveAttribute("ai");
  await choose("Theme", "dark");
  expect(await text("Tag")).not.toContain("ai=");
  expect(await text("Tag")).toContain("# min");

  await choose("Show", "numbers");
  await text("Tag");
  await preview.getByRole("button", { name: "More" }).click();
  await preview.locator("textarea").fill("[[1,2],[3,4]]");
  await page.keyboard.press("Enter");
  await expect(tag).toHaveValue(/tree="\[\[1,2\],\[3,4\]\]"/);
});

test("an analysis figure is seen from the side that the author played @slow", async ({
  app,
  page,
}) => {
  const game = await app("v=1&game=xiangqi&human=second&level=1");
  await game.hasMoves(1);
  const { choose, text } = await builder(game, page);
  expect(await text("Tag")).not.toContain("bottom=");
  await choose("Show", "analysis");
  expect(await text("Tag")).toContain('bottom="black"');
});

test("one HTML file plays with no host @slow", async ({ app, page, context }) => {
  const { save } = await builder(await app("tictactoe"), page);
  const path = await save("Save as one HTML file");
  const reader = await context.newPage();
  const requests = [];
  reader.on("request", (request) => requests.push(request.url()));
  await reader.goto(pathToFileURL(path).href);
  await expectAiAnswers(widget(reader));
  expect(requests.filter((url) => url.startsWith("http"))).toEqual([]);
});

test("a game saves as a GIF, a tree as an SVG and a curve as a PNG @slow", async ({
  app,
  page,
}) => {
  const game = await app("v=1&game=tictactoe&human=both&moves=a1,b2,c3");
  const { choose, save, text } = await builder(game, page);
  const gif = [...readFileSync(await save("Save the game as a GIF"))];
  const inked = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    await decoder.tracks.ready;
    const counts = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const context = new OffscreenCanvas(image.codedWidth, image.codedHeight).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.codedWidth, image.codedHeight);
      counts.push(data.filter((value, at) => at % 4 === 1 && value < 130).length);
    }
    return counts;
  }, gif);
  expect(inked).toHaveLength(4);
  expect(inked.slice(1).every((count, at) => count > inked[at] + 500)).toBe(true);
  expect(await game.history()).toHaveLength(3);

  await choose("Show", "numbers");
  await text("Tag");
  expect(readFileSync(await save("Save the tree as an SVG"), "utf8")).toContain(">14</text>");
  await choose("Show", "curve");
  expect(await text("Tag")).not.toContain("moves=");
  await expect(page.getByRole("button", { name: "Save the curve" })).toBeHidden();
  await game.button("Close").click();
  await game.set({ show: "training" });
  await game.button("Start training").click();
  await expect(game.element.locator(".counts")).toContainText(/[1-9][\d,]* updates/);
  await game.button("Share").click();
  expect(readFileSync(await save("Save the curve as a PNG")).readUInt32BE(16)).toBeGreaterThan(250);
});
