import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../support/server.js";
import { expect, expectAiAnswers, test, widget } from "../support/test.js";

const BUDGET_BYTES = 300_000;

for (const where of ["app", "article"]) {
  test(`all that the ${where} fetches for a first move is within the budget`, async ({
    site,
    app,
    embed,
  }) => {
    await expectAiAnswers(await (where === "app" ? app() : embed("<plylab-game></plylab-game>")));
    const bytes = site.requests.reduce((sum, { body }) => sum + gzipSync(body ?? "").length, 0);
    console.log(`The ${where} fetches ${bytes} bytes, gzipped.`);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const untilControlled = (page) =>
    page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

  test("the site works offline after one visit, games not yet opened included", async ({
    page,
    site,
    app,
  }) => {
    await expectAiAnswers(await app());
    await untilControlled(page);
    site.close();
    await page.reload();
    await widget(page).hasMoves(2);
    const game = await app("v=1&game=tactics&human=none");
    await expect(game.reasons).toContainText("The AI's choice");
    await game.set({ show: "tree arena bot training analysis editor", lang: "zh" });
    await app("lessons/minimax");
    await expect(page.locator(".tree-caption")).toBeVisible();
    expect(await game.events("plylab-error")).toEqual([]);
  });

  test("a new release shows at the next visit, and old caches are cleared", async ({
    page,
    site,
    app,
  }) => {
    await expectAiAnswers(await app());
    await untilControlled(page);
    const base = new URL(site.url).pathname;
    const built = (file) => readFileSync(join(DIST, file), "utf8");
    const releases = () =>
      page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
    const [first] = await releases();

    for (const release of ["second", "third"]) {
      site.files.set(`${base}index.html`, {
        body: built("index.html").replace("<body>", `<body id="${release}">`),
      });
      site.files.set(`${base}service-worker.js`, {
        body: built("service-worker.js").replaceAll(first, release),
      });
      await page.reload();
      await expect(page.locator("body")).toHaveId(release);
      // A check for updates joins one that is under way, which may have fetched the release before.
      await expect(async () => {
        const isSettled = await page.evaluate(async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          return !registration.installing && !registration.waiting;
        });
        expect([isSettled, (await releases()).includes(release)]).toEqual([true, true]);
      }).toPass({ timeout: 30_000 });
    }
    await expect.poll(releases).toEqual(["second", "third"]);
    site.close();
    await page.reload();
    await expect(page.locator("body")).toHaveId("third");
    await widget(page).hasMoves(2);
  });
});
