import { readFileSync } from "node:fs";
import { load } from "../../dist/engine.js";
import { fillStorage, openLibrary } from "../support/library.js";
import { expect, expectAccessible, test, widget } from "../support/test.js";

test.use({ unfolded: true });

const lab = await load();
const STRICT = {
  "content-security-policy":
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src blob:; img-src data:",
};

const snake = (settings, attributes = "") =>
  `<plylab-game game="snake" columns="6" rows="6" show="training" train-options='${JSON.stringify({ seed: 1, ...settings })}' ${attributes}></plylab-game>`;

/** Short ways to drive the panel. */
function panel(game) {
  const counts = game.element.locator(".counts");
  const updates = async () =>
    Number((await counts.textContent()).split(" ")[0].replaceAll(",", ""));
  return {
    updates,
    alert: game.element
      .locator(".training, .training-details")
      .getByRole("alert")
      .filter({ hasText: /./ }),
    runs: game.element.locator(".runs li"),
    /** Trains past `least` updates. The step at the end shows that the worker has had its last word. */
    async train(least) {
      await game.button("Start training").click();
      await expect.poll(updates, { intervals: [50] }).toBeGreaterThan(least);
      await game.button("Step through training").click();
      await expect(game.element.locator(".transition")).toBeVisible();
      return updates();
    },
    async download(name) {
      const [download] = await Promise.all([
        game.element.page().waitForEvent("download"),
        game.button(name).click(),
      ]);
      return readFileSync(await download.path());
    },
    upload: (buffer) =>
      game.element
        .locator("input[type=file]")
        .setInputFiles({ name: "run.safetensors", mimeType: "", buffer: Buffer.from(buffer) }),
  };
}

function trainedTable(updates) {
  const trainer = lab.newTrainer("tictactoe", { seed: 1 });
  trainer.run({ updates });
  return trainer;
}

/** Plays a1, and expects the answer that this trainer's agent gives. */
async function expectAnswerOf(trainer, game) {
  const position = lab.newGame("tictactoe");
  position.play("a1");
  await game.cell("a1").click();
  await game.hasMoves(2);
  const decision = (await game.events("plylab-decision")).at(-1);
  expect(decision.candidates).toEqual(trainer.agent().think(position).candidates);
}

test("it loads on demand, trains under a strict policy, and the board plays its policy", async ({
  embed,
  page,
  site,
}) => {
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  const game = await embed(snake({ preset: "rays" }).replace('show="training"', ""), STRICT);
  const hasPanelsCode = () => site.requests.some(({ path }) => path.includes("training"));
  expect(hasPanelsCode()).toBe(false);
  await game.set({ show: "training" });
  expect(hasPanelsCode()).toBe(true);

  const { train, download } = panel(game);
  const updates = await train(200);
  await expect(game.element.locator(".legend")).toContainText(/Greedy: 1\d/);
  await expect(game.element.locator(".chart canvas")).toHaveCount(3);
  const saved = lab.openTrainer(await download("Save the run"));
  expect(saved.progress.updates).toBe(updates);

  await game.set({ loop: null, readonly: "", position: "size:6x6 head:1,1 food:4,4" });
  const expected = saved
    .agent()
    .think(lab.newGame("snake", { position: "size:6x6 head:1,1 food:4,4" }));
  await expect
    .poll(async () => (await game.events("plylab-decision")).at(-1).candidates)
    .toEqual(expected.candidates);
  await expect(game.element.locator(".input")).toHaveCount(32);
  await expect(game.element.locator(".values li")).toHaveCount(3);
  expect(complaints).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a step shows the engine's own numbers, and marks its cell of the table", async ({
  embed,
  page,
}) => {
  const settings = { preset: "table", rewards: { step: -0.5 } };
  const game = await embed(snake(settings));
  await game.button("Step through training").focus();
  await page.keyboard.press("Enter");
  const step = lab
    .newTrainer("snake", { ...settings, seed: 1, options: { columns: 6, rows: 6 } })
    .step();
  expect(step.updated).toBeCloseTo(-0.05);
  const shown = game.element.locator(".transition");
  await expect(shown).toContainText(new RegExp(`Explore ${step.move} was picked at random`, "i"));
  await expect(shown.locator(".formula")).toContainText(
    /0 \+ 0.1 × \[−0.5 \+ 0.7 × 0 − 0\]\s*=\s*−0.05/,
  );
  await expect(game.element.locator("[data-changed]")).toHaveText("−0.05");

  await page.setViewportSize({ width: 320, height: 700 });
  await expect
    .poll(() =>
      game.element.locator(".root").evaluate((root) => root.scrollWidth - root.clientWidth),
    )
    .toBe(0);
  await expectAccessible(page);
});

test("edited settings start a new run, and the one before stays for comparison", async ({
  embed,
}) => {
  const game = await embed(snake({ preset: "table" }));
  const { train, runs, alert, download, updates } = panel(game);
  const first = await train(1000);

  await game.element.getByLabel("Discount γ").fill("lots");
  await game.button("Train with these").click();
  await expect(alert).toHaveText('“Discount γ” must be a number from 0 to 1, not "lots".');
  expect(await updates()).toBe(first);

  await game.element.getByLabel("Discount γ").fill("0,5");
  await game.element.getByLabel("Eating").fill("3");
  await game.button("Train with these").click();
  await expect(game.button("Pause training")).toBeFocused();
  await expect(runs.nth(1)).toContainText("Eating: 10 · Discount γ: 0.7");
  await expect.poll(updates).toBeGreaterThan(100);
  const lines = String(await download("Curves as CSV"))
    .trim()
    .split("\r\n");
  expect(lines[0]).toBe("run,preset,updates,episodes,score,loss,epsilon");
  expect([...new Set(lines.slice(1).map((line) => line.slice(0, 7)))]).toEqual([
    "1,table",
    "2,table",
  ]);

  await game.button("Resume run 1").click();
  expect(await updates()).toBe(first);
  await game.button("Reset training").click();
  expect(await updates()).toBe(0);
  await expect(runs).toHaveCount(3);
});

test("divergence stops the run with a message", async ({ embed }) => {
  const game = await embed(
    snake({ preset: "rays", learningRate: 1, hidden: [64, 64, 64] }, "autoplay"),
  );
  await expect(panel(game).alert).toContainText("Training diverged at update");
  await expect(game.button("Start training")).toBeDisabled();
  await game.button("Reset training").click();
  await expect(game.button("Start training")).toBeEnabled();
});

test("a student plays an opened run, and a bad file changes nothing", async ({ embed, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const game = await embed('<plylab-game show="training"></plylab-game>');
  const { upload, alert, updates } = panel(game);
  const trainer = trainedTable(5000);
  await upload(trainer.save());
  await expect.poll(updates).toBe(5000);
  await upload(trainer.save().slice(0, -9));
  await expect(alert).toContainText("cut short");
  await upload(lab.newTrainer("snake").save());
  await expect(alert).toHaveText("The file was trained on snake, not on tictactoe.");
  expect(await updates()).toBe(5000);
  await expectAnswerOf(trainer, game);
  await expectAccessible(page);
});

test("weights names the agent's file, and never travels in a link", async ({ embed, site }) => {
  const trainer = trainedTable(8000);
  site.files.set("/agent.safetensors", { body: trainer.saveWeights() });
  site.files.set("/page.safetensors", { body: "<!doctype html>" });
  const game = await embed('<plylab-game weights="/agent.safetensors"></plylab-game>');
  await expectAnswerOf(trainer, game);
  expect(await game.call("toLink")).not.toContain("safetensors");

  await game.set({ weights: "/page.safetensors" });
  await expect(game.alert).toContainText(
    "The attribute weights is wrong. This is not a safetensors file.",
  );
  await game.set({ weights: "/missing", trainOptions: '{"gama":1}' });
  await expect(game.alert).toContainText(/HTTP 404.*There is no option "gama"/s);
});

test("the app leads to training, and a run survives a reload @slow", async ({ app, page }) => {
  await app("tictactoe");
  await page.getByRole("button", { name: "Train", exact: true }).click();
  const game = widget(page);
  const { train, runs, updates } = panel(game);
  await train(100);
  await game.button("Reset training").click();
  const reached = await train(100);
  // Writing takes some milliseconds, which a reload would cut short. The library shows when it is done.
  await expect((await openLibrary(page)).rows.first()).toContainText(reached.toLocaleString("en"));
  await page.reload();
  await expect.poll(updates).toBe(reached);
  await expect(runs).toHaveCount(2);
  expect(await train(reached)).toBeGreaterThan(reached);
});

test("with storage full, it trains and says that the run is not kept", async ({ embed, page }) => {
  await page.addInitScript(fillStorage);
  const game = await embed('<plylab-game show="training" storage="lesson"></plylab-game>');
  await panel(game).train(100);
  await expect(game.element.locator(".training")).toContainText("storage is blocked or full");
});

test("a run stored by the first release still opens", async ({ embed, page }) => {
  const file = readFileSync(new URL("../data/run-v1.safetensors", import.meta.url)).toString(
    "base64",
  );
  const point = { updates: 64, episodes: 8, epsilon: 0.7, score: 0.5, loss: 5 };
  const earlier = [{ number: 1, settings: { preset: "table" }, progress: point, curve: [point] }];
  const stored = JSON.stringify({ number: 2, file, earlier });
  await page.addInitScript(
    (stored) => localStorage.setItem("plylab:old:v1:training:snake:{}:", stored),
    stored,
  );
  const game = await embed(
    '<plylab-game game="snake" show="training" storage="old"></plylab-game>',
  );
  await expect(panel(game).runs).toContainText([
    /Run 2, Textbook DQN: .* after 200 updates/,
    /Run 1, Q-table: 0.5 after 64 updates/,
  ]);
});
