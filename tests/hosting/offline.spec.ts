import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isReadyForOffline } from "../support/offline.js";
import { DIST } from "../support/server.js";
import { article, expect, expectAiAnswers, test, widget } from "../support/test.js";

test.use({ serviceWorkers: "allow" });

const TRAIN = "v=1&game=tictactoe&show=training";

const built = (file) => readFileSync(join(DIST, file), "utf8");
const serveAs = (site, file, body) => site.files.set(new URL(file, site.url).pathname, { body });
const untilReady = (page) => expect.poll(() => page.evaluate(isReadyForOffline)).toBe(true);
const releases = (page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
const cachedFiles = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url.replace(/.*\/(?=assets\/)/, ""));
  });

/** Opens the app, and plays a move, which starts its service worker. */
async function visit(page, app, route = "") {
  const game = await app(route);
  await game.cell("a1").click();
  await untilReady(page);
  return game;
}

/** Runs in the page: checks for a new worker, and waits until that has taken over or failed. */
async function update() {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
}

/** Installs the built worker as that of the release `id`. */
async function publish(page, site, id, edit = (worker) => worker) {
  // A page's requests would keep the old worker alive, and the new one waiting. This one makes none.
  serveAs(site, "blank.html", article(""));
  await page.goto(`${site.url}blank.html`);
  serveAs(
    site,
    "service-worker.js",
    edit(built("service-worker.js").replace(/(?<=id:\W)\w{12}/, id)),
  );
  // A check for updates joins one that is under way, which may have fetched the release before.
  while (!(await releases(page)).includes(id)) await page.evaluate(update);
  await page.evaluate(update);
}

async function expectTrainsOffline(page, site) {
  site.close();
  await page.reload();
  const game = widget(page);
  await game.button("Start training").click();
  await expect(game.element).toContainText(/[1-9][\d,]* updates/);
}

test("Python runs offline once it has been used @slow", async ({ page, site, app }) => {
  const game = await visit(page, app, "v=1&game=tictactoe&show=code&task=winner");
  expect((await cachedFiles(page)).filter((file) => file.includes("/python/"))).toEqual([]);
  expect(await game.call("check")).toMatchObject({ passed: true });
  await untilReady(page);
  site.close();
  await page.reload();
  await game.ready();
  expect(await game.call("check")).toMatchObject({ passed: true });
});

test("the site works offline after one visit, games not yet opened included @slow", async ({
  page,
  site,
  app,
}) => {
  await expectAiAnswers(await app());
  await untilReady(page);
  site.close();
  await page.reload();
  await widget(page).hasMoves(2);
  const game = await app("v=1&game=tactics&human=none");
  await expect(game.reasons).toContainText("The AI's choice");
  await game.set({ lang: "zh" });
  expect(await game.events("plylab-error")).toEqual([]);
  await expect((await app("v=1&game=nim&human=none")).reasons).toContainText("The AI's choice");
  await app("lessons/minimax");
  await expect(page.getByRole("heading", { name: /minimax/i }).first()).toBeVisible();
});

test("a heavy part is fetched on first use only, and then works offline @slow", async ({
  page,
  site,
  app,
}) => {
  const game = await visit(page, app);
  const before = await cachedFiles(page);
  await app(TRAIN);
  await expect(game.button("Start training")).toBeVisible();
  expect((await cachedFiles(page)).length).toBeGreaterThan(before.length);
  await expectTrainsOffline(page, site);
});

test("what a first visit used before the worker took control works offline @slow", async ({
  page,
  site,
  app,
}) => {
  await visit(page, app, TRAIN);
  await expectTrainsOffline(page, site);
});

test("a used part lasts through releases that have it, and goes with the last of them @slow", async ({
  page,
  site,
  app,
}) => {
  await visit(page, app);
  const light = await cachedFiles(page);
  await visit(page, app, TRAIN);
  await visit(page, app, "v=1&game=gomoku&show=analysis");
  const [stays, goes] = (await cachedFiles(page)).filter((file) => !light.includes(file));
  expect(goes).toMatch(/^assets\//);
  for (const id of ["second", "third"]) {
    await publish(page, site, id, (worker) => worker.replace(goes, "assets/renamed.js"));
  }
  expect(await releases(page)).toEqual(["second", "third"]);
  expect(await cachedFiles(page)).toContain(stays);
  expect(await cachedFiles(page)).not.toContain(goes);
});

test("a host's front page is not kept in place of a missing part", async ({ page, site, app }) => {
  const game = await visit(page, app);
  const before = await cachedFiles(page);
  for (const pattern of ["*.js", "*.wasm"]) {
    site.files.set(pattern, {
      body: built("index.html"),
      headers: { "content-type": "text/html" },
    });
  }
  await game.set({ show: "training" });
  expect(await game.events("plylab-error")).not.toEqual([]);
  expect(await cachedFiles(page)).toEqual(before);
});

test("a new release shows at the next visit, and old caches are cleared @slow", async ({
  page,
  site,
  app,
}) => {
  await expectAiAnswers(await app());
  await untilReady(page);
  for (const id of ["second", "third"]) {
    serveAs(site, "index.html", built("index.html").replace("<body>", `<body id="${id}">`));
    await page.goto(site.url);
    await expect(page.locator("body")).toHaveId(id);
    await publish(page, site, id);
  }
  expect(await releases(page)).toEqual(["second", "third"]);
  site.close();
  await app();
  await expect(page.locator("body")).toHaveId("third");
  await widget(page).hasMoves(2);
});

test("after a failed install and a good one, the last good release is kept @slow", async ({
  page,
  site,
  app,
}) => {
  await visit(page, app);
  const [first] = await releases(page);
  await publish(page, site, "broken", (worker) => worker.replace("index.html", "missing.html"));
  await publish(page, site, "mended");
  expect(await releases(page)).toEqual([first, "mended"]);
});
