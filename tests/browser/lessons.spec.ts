import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/server.js";
import { expect, expectAccessible, test, widget } from "../support/test.js";

const squeeze = (code) => code.replace(/\s+/g, " ");

async function expectOneRightAnswer(page) {
  const verdicts = [];
  for (const choice of await page.locator(".task").getByRole("radio").all()) {
    await choice.check();
    await expect(page.locator(".task .right")).toBeHidden();
    await page.getByRole("button", { name: "Check the answer" }).click();
    verdicts.push(await page.locator(".task [role=status]").innerText());
  }
  const right = verdicts.filter((text) => text.startsWith("Right."));
  const wrong = verdicts.filter((text) => text.startsWith("Not that one."));
  expect([right.length, wrong.length]).toEqual([1, verdicts.length - 1]);
}

test("each lesson opens with a live figure, sets a task and quotes the real source @slow", async ({
  app,
  page,
}) => {
  test.slow();
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await app();
  await page.getByRole("link", { name: "Lessons" }).click();
  const cards = page.locator(".lesson-list a");
  await expect(cards).toHaveCount(9);
  await expectAccessible(page);
  await cards.first().click();

  for (let number = 1; number <= 8; number++) {
    await expect(page.locator(".eyebrow")).toHaveText(`Lesson ${number} of 9`);
    await expect(page.locator(".summary + figure plylab-game")).toHaveCount(1);
    await page.$$eval("plylab-game", (games) => Promise.all(games.map((game) => game.ready)));
    await expectOneRightAnswer(page);
    await expect(
      page.locator(".exercise + figure").getByLabel("Your code in Python"),
    ).toContainText("def ");
    await expect(page.locator(".lesson")).not.toContainText(/lesson\.\w+\./);
    const listings = await page.locator(".source:has(details)").all();
    expect(listings.length).toBeGreaterThan(0);
    for (const listing of listings) {
      await expect(listing.locator("code:visible")).toHaveClass("language-python");
      await expect(listing.locator(".language-python .keyword").last()).toBeVisible();
      await listing.getByText("The same in Plylab's own Rust").click();
      const path = await listing.locator(".path").textContent();
      const code = await listing.locator(".language-rust:visible").textContent();
      expect(code).toMatch(/\{\n.*\n\}$/s);
      expect(squeeze(readFileSync(join(ROOT, path), "utf8"))).toContain(squeeze(code));
    }
    await expectAccessible(page);
    if (number < 8) await page.getByRole("link", { name: /^Next/ }).click();
  }
  expect(await widget(page).events("plylab-error")).toEqual([]);
  expect(fetched.filter((url) => url.includes("/python/"))).toEqual([]);
  await page.goBack();
  await expect(page).toHaveTitle("Utility AI for tactics · Plylab");
});

test("the gomoku lesson's puzzle is won as its answer says", async ({ app, page }) => {
  await app("lessons/gomoku");
  const puzzle = widget(page, 1);
  await puzzle.cell("g6").click();
  await puzzle.hasMoves(12);
  expect((await puzzle.history()).at(-1)).toBe("h6");
  await puzzle.cell("g5").click();
  await puzzle.hasMoves(14);
  await puzzle.cell((await puzzle.history()).includes("g9") ? "g4" : "g9").click();
  await expect(puzzle.status).toHaveText("You win!");
});

test("the embedding lesson's figure follows the typed tag, and runs none of its code", async ({
  app,
  page,
}) => {
  const figure = await app("lessons/embedding");
  await figure.hasMoves(2);
  const answer = await page.locator(".task .right code").textContent();
  const handlers = '<img src="data:," onerror="window.ran = true">';
  await page
    .getByLabel("The figure's tag")
    .fill(answer.replace(">", ` onclick="ran = 1">${handlers}`));
  await expect.poll(async () => (await figure.state()).score).toBeGreaterThan(0);
  await figure.element.click();
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("the Monte Carlo lesson's search misses the three that alpha-beta blocks", async ({
  app,
  page,
}) => {
  await app("lessons/mcts");
  const choices = [];
  for (const figure of [widget(page, 1), widget(page, 2)]) {
    await figure.element.scrollIntoViewIfNeeded();
    await expect(figure.reasons).toContainText("The AI's choice");
    choices.push(await figure.reasons.locator(".move").first().innerText());
  }
  expect(choices.map((move) => ["g8", "k8"].includes(move))).toEqual([false, true]);
});

test("changed rules change the AI's strategy, in a sandbox, and are kept @slow", async ({
  app,
  page,
}) => {
  await app("lessons/rules");
  const lost = page.locator(".strategy [data-lost] b");
  await expect(lost).toHaveText(["12", "8", "4"]);
  await expectOneRightAnswer(page);
  await expectAccessible(page);

  const editor = page.getByLabel("The rules, in JavaScript");
  const first = await editor.innerText();
  const run = async (text) => {
    await editor.fill(text);
    await page.getByRole("button", { name: "Run", exact: true }).click();
  };
  const misere = first.replace(
    "winner: (state) => 1 - state.turn",
    "winner: (state) => state.turn",
  );
  await run(misere);
  await expect(lost).toHaveText(["9", "5", "1"]);
  await page.reload();
  await expect(lost).toHaveText(["9", "5", "1"]);

  const alert = page.locator(".rules-editor [role=alert]");
  await run(first.replace("start:", "start"));
  await expect(alert).toContainText("SyntaxError");
  await run(first.replace("state.left - Number(move)", "localStorage.length"));
  await expect(alert).toContainText(/play threw ReferenceError.*Moves: \d/);
  await expect(lost).toHaveText(["9", "5", "1"]);
});
