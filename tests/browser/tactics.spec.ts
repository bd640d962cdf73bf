import { load } from "../../dist/engine.js";
import { battle, DUEL, LARGEST } from "../support/tactics.js";
import { expect, expectAccessible, test } from "../support/test.js";

const readout = (game) => game.element.locator(".readout");
const cellsThatAre = (game, note) => game.element.getByRole("gridcell", { name: `, ${note},` });
const picture = (game) => game.element.locator("canvas").evaluate((canvas) => canvas.toDataURL());

async function clickMove(game, move) {
  const [, from, to, enemy, action, target] =
    /^([a-z]\d+)(?:-([a-z]\d+))?(?:x(\w+)|:([a-z]+)(?::(\w+))?)?$/.exec(move);
  await game.cell(from).click();
  if (to) await game.cell(to).click();
  if (action) await game.element.getByRole("button", { name: RegExp(`^${action}$`, "i") }).click();
  if (action === "rest") return;
  const last = game.cell(enemy ?? target ?? to ?? from);
  if (enemy || (action && (await game.button("Confirm").isDisabled()))) await last.click();
  await last.click();
}

test("the first battle is guided, can be won by clicks, and leads on to the next @slow", async ({
  app,
}) => {
  const game = await app("tactics");
  await game.set({ speed: "16" });
  await expect(game.element.locator(".guide")).toContainText("knight");

  const lab = await load();
  const player = lab.newAgent("tactics", "tactician", { seed: 1 });
  for (;;) {
    await expect(game.status).toHaveText(/Your turn|win/);
    const position = lab.open(await game.call("toLink"));
    if (position.over) break;
    const move = position.state().guide?.move ?? player.think(position).move;
    await clickMove(game, move);
    expect((await game.history())[position.history.length]).toBe(move);
  }
  await expect(game.status).toHaveText("You win!");
  await game.button("Next battle: The bridge").click();
  expect((await game.state()).scenario).toBe("the-bridge");
});

test("the forecast is the outcome, and each step can be taken back", async ({ embed, page }) => {
  const game = await embed(battle(DUEL, 'human="both"'));
  await game.cell("a2").click();
  await expect(game.cell("c2")).toHaveAccessibleName("c2, in reach, Forest");
  await game.cell("d2").click();
  const forecast = await readout(game).innerText();
  await expectAccessible(page);
  await game.button("Cancel").click();
  await expect(game.button("Attack")).toHaveCount(0);
  await expect(game.cell("a2")).toHaveAccessibleName(/selected/);
  expect(await game.history()).toEqual([]);

  await game.cell("d2").click();
  await game.button("Attack").click();
  expect(await game.history()).toEqual(["a2-c2xd2"]);
  const [knight, , soldier] = (await game.state()).units;
  expect(forecast).toContain(`Soldier 300 → ${soldier.hp}`);
  expect(forecast).toContain(`Knight 360 → ${knight.hp}, by the counter`);
  await game.element.getByText("Battle log").click();
  await expect(game.element.locator(".log")).toContainText(`Soldier 300 → ${soldier.hp}`);

  await game.button("Undo").click();
  await expect(game.cell("a2")).toHaveAccessibleName(/Blue Knight, health 360 of 360, ready/);
  await game.button("End phase").click();
  await expect(game.status).toHaveText("Red to move");
});

test("a turn is played by keyboard alone", async ({ embed, page }) => {
  const game = await embed(battle(DUEL, 'human="both"'));
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Tab Tab Tab");
  await expect(game.cell("a2")).toBeFocused();
  await press("Enter ArrowUp Enter Escape ArrowRight Enter Enter");
  expect(await game.history()).toEqual(["a2-b2"]);

  await press("n ArrowRight Enter Tab Tab");
  await expect(game.button("Fireball")).toBeFocused();
  await press("Enter");
  await expect(cellsThatAre(game, "target").and(page.locator(":focus"))).toHaveCount(1);
  await press("Escape 1 Home PageDown ArrowUp ArrowRight ArrowRight ArrowRight Enter");
  await expect(game.element.getByRole("status")).toContainText(
    "Forecast: Blue Mage uses Fireball on d2",
  );
  await press("Enter e");
  expect(await game.history()).toEqual(["a2-b2", "b1-c1:fireball:d2", "d2:rest", "e2:rest"]);
  await expect(game.cell("d2")).toBeFocused();
});

test("a skill that cannot be used says why", async ({ embed }) => {
  const game = await embed(battle(DUEL, 'rules="stand-to-cast"'));
  await game.cell("b1").click();
  await game.cell("c1").click();
  await game.button("Fireball").click({ force: true });
  await expect(readout(game)).toContainText("A spell cannot follow a move");
});

test("under initiative the unit whose turn it is comes selected, and may wait", async ({
  embed,
}) => {
  const game = await embed(battle(DUEL, 'rules="initiative" human="both"'));
  const order = game.element.getByRole("list", { name: "Turn order" }).getByRole("img");
  await expect(order.first()).toHaveAccessibleName("Red Soldier on d2");
  await game.button("Wait").click();
  await expect(order.nth(3)).toHaveAccessibleName("Red Soldier on d2");
  await expect(game.cell("e2")).toHaveAccessibleName(/selected/);
});

test("a slider changes the hint, and a held figure's choice and heat map", async ({ embed }) => {
  for (const attributes of ["", 'human="none" readonly']) {
    const game = await embed(battle("scoring", `ai="greedy" ${attributes}`));
    await game.element.getByText("The AI's weights").click();
    await game.element.getByRole("slider", { name: "Kill" }).fill("300");
    const best = game.reasons.locator(".candidate").first();
    await expect(best).toContainText(/fireball.*\+600/s);
    const before = await picture(game);
    await game.element.getByRole("slider", { name: "Healing" }).fill("5");
    await expect(best).toContainText(/heal.*\+750/s);
    await expect.poll(() => picture(game)).not.toBe(before);
    await game.button("Back to the scenario's weights").click();
    await expect(game.element).not.toHaveAttribute("ai-options");
    await expect(game.alert).toBeEmpty();
  }
});

test("Settings lists every scenario, each with its own rules", async ({ app }) => {
  const game = await app("tactics");
  const field = (name) => game.element.getByRole("combobox", { name, exact: true });
  await game.element.getByText("Settings").click();
  const listed = await field("Battle").locator("option").allTextContents();
  const scenarios = (await load()).newGame("tactics").inspect({ ask: "scenarios" });
  expect(listed.toSorted()).toEqual(
    scenarios.map(({ kind, title }) => (kind === "puzzle" ? `Puzzle: ${title}` : title)).toSorted(),
  );
  await field("Rules").selectOption("initiative");
  expect((await game.state()).rules).toBe("initiative");
  await field("Battle").selectOption("the-warlock");
  await expect(field("Rules")).toHaveValue("stand-to-cast");
  expect((await game.state()).rules).toBe("stand-to-cast");
});

test("a readonly figure shows units but takes no order, and names stay text", async ({ embed }) => {
  const name = "<img src=x onerror=alert(1)>";
  const units = DUEL.units.with(0, { ...DUEL.units[0], name });
  const game = await embed(battle({ ...DUEL, title: name, briefing: name, units }, "readonly"));
  await game.cell("a2").click();
  await expect(readout(game)).toContainText(name);
  await game.cell("b2").dblclick();
  expect(await game.history()).toEqual([]);
  await expect(game.element.locator("img, .commands")).toHaveCount(0);
});

test("two AIs finish a battle on a bare board, which then draws no more", async ({
  embed,
  page,
}) => {
  const game = await embed(battle(DUEL, 'human="none" autoplay speed="turbo" show="" controls=""'));
  await expect(game.status).toHaveText(/wins|draw/);
  await expect(game.element.locator(".strip, .readout, .side")).toHaveCount(0);
  const framesAskedFor = () =>
    page.evaluate(async () => {
      const original = requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (callback) => ++count && original(callback);
      await new Promise((resolve) => setTimeout(resolve, 250));
      return count;
    });
  await expect.poll(framesAskedFor).toBe(0);
});

test("the largest map pans and zooms, and its tiles stay under the pointer", async ({
  embed,
  page,
}) => {
  const game = await embed(battle(LARGEST, 'show=""'));
  const tile = game.element.locator('[role="gridcell"][aria-label^="a1,"]');
  await expect.poll(async () => (await tile.boundingBox()).width).toBeGreaterThan(27);
  const first = await tile.boundingBox();
  await page.mouse.click(first.x + 10, first.y + 10);
  await expect(tile).toHaveAttribute("aria-label", /selected/);

  await page.mouse.move(first.x + 300, first.y - 300);
  await page.mouse.down();
  await page.mouse.move(first.x + 200, first.y - 250, { steps: 2 });
  await page.mouse.up();
  const dragged = await tile.boundingBox();
  expect([dragged.x - first.x, dragged.y - first.y].map(Math.round)).toEqual([-100, 50]);
  await expect(tile).toHaveAttribute("aria-label", /selected/);

  for (const key of "----") await page.keyboard.press(key);
  const frame = await game.element.locator(".port").boundingBox();
  expect((await tile.boundingBox()).height * 64).toBeCloseTo(frame.height, -1);
});

test.describe("on a phone, in the dark, with less motion", () => {
  test.use({
    viewport: { width: 320, height: 640 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
    reducedMotion: "reduce",
  });

  test("taps show figures and danger, and play a move", async ({ embed, page }) => {
    const game = await embed(battle(DUEL));
    await game.cell("d2").tap();
    await expect(readout(game)).toContainText("Health 300/300");
    await expect(game.cell("a2")).toHaveAccessibleName(/in danger/);
    await game.cell("a2").tap();
    await expect(cellsThatAre(game, "in danger")).toHaveCount(0);
    await game.button("Danger zone").tap();
    await expect(game.cell("b2")).toHaveAccessibleName(/in reach, in danger/);
    await game.button("More").tap();
    await game.element.getByText("The AI's weights").tap();
    await expectAccessible(page);
    await game.cell("b2").tap();
    await game.button("Move here").tap();
    expect(await game.history()).toEqual(["a2-b2"]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    // A small map has nothing that could take a swipe from the page.
    await expect(game.element.locator(".port")).toHaveCount(0);
  });
});

test("the hint for the scoring puzzle gives the briefing's figures, before and after a slider", async ({
  app,
}) => {
  const game = await app("v=1&game=tactics&scenario=scoring");
  await game.button("Hint").click();
  await expect(game.reasons.locator(".score")).toContainText(["+500", "+300"]);
  await expect(game.element.locator(".legend")).toBeVisible();

  await game.element.getByText("The AI's weights").click();
  await expect(game.button("Archer")).toHaveAttribute("aria-pressed", "true");
  await game.element.getByRole("slider", { name: "Kill" }).fill("100");
  await expect(game.reasons.locator(".score").first()).toHaveText("+400");

  await game.element.getByText("Settings").click();
  for (const agent of ["Nearest", "Greedy"])
    await game.element
      .getByRole("combobox", { name: "AI", exact: true })
      .selectOption({ label: agent });
  await expect(game.element.getByRole("slider", { name: "Kill" })).toHaveValue("100");
  await expect(game.alert).toBeEmpty();
});

test("a skill that the rules leave out says so", async ({ embed }) => {
  const game = await embed(
    '<plylab-game game="tactics" scenario="scoring" rules="initiative" human="both"></plylab-game>',
  );
  while ((await game.button("Fireball").count()) === 0) await game.button("Rest").press("Enter");
  await game.button("Fireball").click({ force: true });
  await expect(game.element.locator(".readout")).toContainText(
    "skills may only poison, cure or heal",
  );
});

test("a pan of the large battle outlasts the AI's moves", async ({ app, page }) => {
  const game = await app("v=1&game=tactics&scenario=two-fords&human=none&ai=greedy");
  const port = game.element.locator(".port");
  await port.hover();
  await page.mouse.wheel(2000, 0);
  const place = () =>
    port.evaluate(
      ({ scrollLeft, scrollWidth, clientWidth }) => scrollWidth - clientWidth - scrollLeft,
    );
  await expect.poll(place).toBeLessThan(1);
  expect(await port.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(50);
  for (const count of [1, 2]) {
    await game.button("Step").click();
    await game.hasMoves(count);
  }
  await page.waitForTimeout(500);
  expect(await place()).toBeLessThan(1);
});

test("the guide is in view on a short phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  const game = await app("tactics");
  await expect(game.element.locator(".guide")).toBeInViewport({ ratio: 0.9 });
});
