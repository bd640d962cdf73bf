// Random use of the whole app, on a slowed processor. PLYLAB_STRAIN=1000 makes it a long run.

import { expect, test } from "../support/test.js";

const ACTIONS = Number(process.env.PLYLAB_STRAIN ?? 120);
const ROUNDS = 4;
const MOST_WORKER_BYTES = 100_000_000;
const ROUTES = [
  "tictactoe",
  "gomoku",
  "snake",
  "tactics",
  "v=1&game=xiangqi&human=none&autoplay=&speed=16&show=reasons+moves",
  "v=1&game=gomoku&moves=h8,i9&level=5&rules=renju",
  "v=1&game=gomoku&moves=h8,i9,j6&show=analysis",
  "v=1&game=tictactoe&human=none&autoplay=&loop=&speed=16&show=reasons+tree",
  "v=1&game=snake&columns=10&rows=10&human=none&autoplay=&speed=16&show=training",
  "v=1&game=tactics&scenario=skirmish&seed=1&human=none&autoplay=&speed=16",
  "v=1&game=snake&columns=8&rows=8&human=none&ai=bot&autoplay=&show=bot+arena",
];

/** Runs before the app, and before each worker's script: keeps hold of the wasm memories. */
function watchMemory() {
  const memories = [];
  self.wasmBytes = () => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      memories.push(this.exports.memory);
    }
  };
  self.Blob = class extends Blob {
    constructor(parts, options) {
      const isScript = options?.type?.includes("javascript");
      super(isScript ? [`(${watchMemory})();`, ...parts] : parts, options);
    }
  };
}

/** A worker may end while it is being asked. */
async function workerBytes(page) {
  const ask = (worker) => worker.evaluate(() => self.wasmBytes()).catch(() => 0);
  return (await Promise.all(page.workers().map(ask))).reduce((sum, bytes) => sum + bytes, 0);
}

/** Runs before the app: notes each AI move that is stale. */
function watchMoves() {
  window.stale = [];
  window.aiMoves = 0;
  let decided = "";
  addEventListener("plylab-decision", ({ target, detail }) => {
    decided = [...target.history, detail.move].join();
  });
  addEventListener("plylab-move", ({ target, detail }) => {
    if (window.isActing || "body" in target.state) return;
    window.aiMoves++;
    if (target.history.join() !== decided) window.stale.push(detail.move);
  });
}

function act([kind, pick]) {
  const element = document.querySelector("plylab-game");
  const all = (selector) => [...(element?.shadowRoot.querySelectorAll(selector) ?? [])];
  const choose = (items) => items[pick % items.length];
  window.isActing = true;
  if (kind === "cell")
    choose(
      all('[role="gridcell"]').filter(
        (cell) => !/black|white|forbidden|, [XO]$/.test(cell.ariaLabel),
      ),
    )?.click();
  if (kind === "control")
    choose(all(".controls > button, .launch button, .scrubber button"))?.click();
  if (kind === "hide") {
    const hidden = pick % 3 === 0;
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    Object.defineProperty(document, "visibilityState", {
      value: hidden ? "hidden" : "visible",
      configurable: true,
    });
    document.dispatchEvent(new Event("visibilitychange"));
  }
  window.isActing = false;
}

test("random actions during search and training give no error, stale move or growth @slow", async ({
  app,
  page,
}) => {
  test.setTimeout(60_000 + 1000 * ACTIONS);
  let seed = 1;
  const below = (count) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % count;
  };
  const go = async (route) => {
    await page.evaluate((route) => location.replace(`#${route}`), route);
    await page.waitForTimeout(30);
  };
  await page.addInitScript(watchMemory);
  await page.addInitScript(watchMoves);
  const game = await app("tictactoe");
  // The figure of the route before may be on its way out, and never be ready.
  const arrive = async (route) => {
    await go(route);
    await expect(page.locator("main")).not.toHaveAttribute("aria-busy");
    await game.ready();
  };
  for (const route of ROUTES) await arrive(route);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  const usage = [];
  while (usage.length < ROUNDS) {
    let workersPeak = 0;
    for (let done = 0; done < ACTIONS / ROUNDS; done++) {
      const kind = ["route", "resize", "hide", "cell", "cell", "cell", "control", "control"][
        below(8)
      ];
      if (kind === "route") workersPeak = Math.max(workersPeak, await workerBytes(page));
      if (kind === "route") await go(ROUTES[below(ROUTES.length)]);
      else if (kind === "resize")
        await page.setViewportSize({ width: 320 + below(1000), height: 700 });
      else await page.evaluate(act, [kind, below(1000)]);
      await page.waitForTimeout(below(60));
    }
    await page.evaluate(act, ["hide", 1]);
    await arrive("tictactoe");
    const events = await page.evaluate(() => window.events.splice(0));
    expect(events.filter(({ type }) => type === "plylab-error")).toEqual([]);
    await expect.poll(() => page.workers().length).toBeLessThanOrEqual(3);
    await devtools.send("HeapProfiler.collectGarbage");
    usage.push({
      heap: (await devtools.send("Runtime.getHeapUsage")).usedSize,
      nodes: (await devtools.send("Memory.getDOMCounters")).nodes,
      wasm: await page.evaluate(() => self.wasmBytes()),
      workersPeak,
    });
  }

  if (process.env.PLYLAB_STRAIN) console.table(usage);
  expect(await page.evaluate(() => window.stale)).toEqual([]);
  expect(await page.evaluate(() => window.aiMoves)).toBeGreaterThan(0);
  expect(Math.max(...usage.map(({ workersPeak }) => workersPeak))).toBeLessThan(MOST_WORKER_BYTES);
  const [first, last] = [usage[0], usage.at(-1)];
  for (const measure of ["heap", "nodes", "wasm"])
    expect(last[measure], measure).toBeLessThan(2 * first[measure]);
});

test("a worker that serves game after game does not grow", async ({ page, embed }) => {
  await page.addInitScript(watchMemory);
  const game = await embed(
    `<plylab-game game="gomoku" moves="h8 i9" human="none" level="5" ai-options='{"nodes":2000}'></plylab-game>`,
  );
  const think = (games) =>
    game.element.evaluate(async (element, games) => {
      const decision = () =>
        new Promise((done) => element.addEventListener("plylab-decision", done, { once: true }));
      for (let played = 0; played < games; played++) {
        element.reset();
        element.play((await decision()).detail.move);
        await decision();
      }
    }, games);
  await think(5);
  const settled = await workerBytes(page);
  await think(ACTIONS / 4);
  expect(settled).toBeGreaterThan(0);
  expect(await workerBytes(page)).toBe(settled);
});
