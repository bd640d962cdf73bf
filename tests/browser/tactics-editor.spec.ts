import { readFileSync } from "node:fs";
import { battle, DUEL } from "../support/tactics.js";
import { expect, expectAccessible, test } from "../support/test.js";

test.use({ unfolded: true });

const TEXT = JSON.stringify(DUEL, null, 1);

function editor(game) {
  return {
    text: game.element.getByRole("textbox", { name: "The scenario as JSON" }),
    verdict: game.element.locator(".verdict"),
    open: (text) =>
      game.element
        .locator(".editor input")
        .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) }),
  };
}

test("a mistake is named with its place, and the battle goes on until a draft is played @slow", async ({
  app,
  page,
}) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  const game = await app("tactics");
  const { text, verdict, open } = editor(game);
  await game.call("play", "b4-d4");
  const loadedBefore = scripts.length;
  await game.button("Edit this scenario").click();
  await expect(text).toBeFocused();
  expect(scripts.length).toBeGreaterThan(loadedBefore);
  await expect(verdict).toContainText("First steps");

  await text.fill(TEXT.replace('"title"', '"titel"'));
  await expect(verdict).toContainText('line 3, column 2): There is no key "titel"');
  await expectAccessible(page);
  await game.button("Play this scenario").click({ force: true });
  await open(" ".repeat(1_000_001));
  await expect(verdict).toContainText("1 MB");
  expect(await game.history()).toEqual(["b4-d4"]);

  await open(`\uFEFF// mine\r\n${TEXT.replaceAll("\n", "\r\n")}`);
  await expect(verdict).toContainText("Duel 6 × 3, 2 against 2");
  expect(await game.history()).toEqual(["b4-d4"]);
  await game.button("Play this scenario").click();
  expect(await game.state()).toMatchObject({ title: "Duel", scenario: null });

  const download = page.waitForEvent("download");
  await game.button("Save to a file").click();
  expect((await download).suggestedFilename()).toBe("duel.json");
  expect(readFileSync(await (await download).path(), "utf8")).toBe(`// mine\n${TEXT}`);

  await game.call("play", "a2-b2");
  await page.reload();
  await expect(game.cell("b2")).toHaveAccessibleName(/Blue Knight/);
});

test("a draft outlasts a dropped file, another scenario and a reload @slow", async ({
  app,
  page,
}) => {
  const game = await app("tactics");
  const { text, verdict } = editor(game);
  await game.button("Edit this scenario").click();
  await text.fill("{ half an idea");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "duel.json"));
    return transfer;
  }, TEXT);
  await text.dispatchEvent("drop", { dataTransfer });
  await expect(verdict).toContainText("Duel");
  await game.button("Start from the battle above").click();
  await expect(verdict).toContainText("First steps");

  await page.reload();
  const drafts = game.element.getByRole("combobox", { name: "Other drafts" });
  await expect(drafts.getByRole("option")).toHaveCount(3);
  await drafts.selectOption({ index: 1 });
  await expect(verdict).toContainText("Duel");
  await drafts.selectOption({ index: 1 });
  await expect(text).toHaveText("{ half an idea");
  await page.reload();
  await expect(text).toHaveText("{ half an idea");

  await game.button("Close the editor").click();
  await game.button("Edit this scenario").click();
  await expect(verdict).toContainText("First steps");
  await expect(drafts.getByRole("option")).toHaveCount(3);
});

test("a draft keeps its own undo and its own name, and follows the library @slow", async ({
  app,
  page,
}) => {
  const game = await app("tactics");
  const { text, verdict } = editor(game);
  const drafts = game.element.getByRole("combobox", { name: "Other drafts" });
  const library = page.getByRole("button", { name: "Library" });
  await game.button("Edit this scenario").click();
  await text.fill(TEXT);
  await expect(verdict).toContainText("Duel");
  await text.fill(`${TEXT} oops`);
  await expect(verdict.locator(".message")).toBeVisible();
  await game.button("Start from the battle above").click();
  await expect(verdict).toContainText("First steps");
  const stock = await text.innerText();
  await text.press("ControlOrMeta+z");
  expect(await text.innerText()).toBe(stock);

  await game.button("Close the editor").click();
  await library.click();
  await page.getByRole("button", { name: /^Duel/ }).click();
  await expect(text).toBeInViewport();
  await text.press("Space");
  await game.button("Start from the battle above").click();
  await expect(drafts).toContainText("Duel");

  await library.click();
  await page.getByRole("button", { name: /^Delete.*Duel/ }).click();
  await expect(page.getByRole("button", { name: /^Duel/ })).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(drafts).toHaveCount(0);
});

test("a file that is not UTF-8 is refused by name", async ({ embed }) => {
  const game = await embed(battle(DUEL, 'show="editor"'));
  await editor(game).open([0x7b, 0x22, 0xce, 0xe5, 0x22]);
  await expect(editor(game).verdict).toContainText("a.json is not UTF-8");
});

test("the battle and the editor work under a strict policy", async ({ embed, page }) => {
  const refusals = [];
  page.on("console", (message) => message.type() === "error" && refusals.push(message.text()));
  const game = await embed(battle(DUEL, 'show="reasons editor"'), {
    "content-security-policy":
      "default-src 'self'; img-src data:; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:",
  });
  await game.button("Hint").click();
  await game.button("Play the hint").click();
  await game.hasMoves(1);
  await expect(game.element.locator(".cm-line").nth(5)).toHaveText('"..f...",');
  await editor(game).text.fill(TEXT.replace("Duel", "Rematch"));
  await expect(editor(game).verdict).toContainText("Rematch");
  await expect(game.element.locator(".cm-scroller")).toHaveCSS("display", "flex");
  expect(refusals).toEqual([]);
});
