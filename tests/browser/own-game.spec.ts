import { sticksModule } from "../support/sticks.js";
import { expect, expectAccessible, test, widget } from "../support/test.js";

const serveRules = (site, changes, path = "/sticks.js") =>
  site.files.set(path, {
    body: sticksModule(changes),
    headers: { "content-type": "text/javascript" },
  });
const figure = (more = "") => `<plylab-game src="sticks.js" unfolded ${more}></plylab-game>`;

test("five functions give a playable figure, whose AI thinks in a worker", async ({
  embed,
  site,
  page,
}) => {
  serveRules(site, "evaluate(state) { if (globalThis.document) throw 1; return 0; }");
  const game = await embed(figure('level="5"'));
  await game.button("1").click();
  await game.hasMoves(2);
  expect(await game.state()).toEqual({ left: 8, turn: 0 });
  await expect(game.reasons).toContainText("Forces a win in 5 moves");
  await expectAccessible(page);

  await game.set({ ai: "mcts", level: "3" });
  await game.button("Restart").click();
  await game.button("3").click();
  await expect(game.reasons).toContainText(/in \d+ of 1,000 simulations/);
  expect(await game.events("plylab-error")).toEqual([]);
});

test("a link names the game, and opens only where a page has loaded it", async ({
  embed,
  site,
  page,
}) => {
  serveRules(site);
  const link = "v=1&game=sticks&moves=1,2&human=both";
  const game = await embed(
    `${figure(`link="${link}"`)}<plylab-game link="${link}&src=other.js"></plylab-game>`,
  );
  expect(await game.history()).toEqual(["1", "2"]);
  expect(await game.call("toLink")).toBe(link);
  await game.call("resume", "v=1&game=sticks&moves=3&human=both");
  await game.hasMoves(1);
  await expect(widget(page, 1).alert).not.toBeEmpty();
  expect(site.requests.filter(({ path }) => path.includes("other"))).toEqual([]);
});

test("the steppers, the arena, training and the reader's code all take it @slow", async ({
  embed,
  site,
}) => {
  serveRules(site);
  const game = await embed(figure('show="tree"'));
  await expect(game.element.getByRole("treeitem").first()).toBeVisible();
  await game.set({ show: "mcts" });
  await game.button("Next step").click();
  await expect(game.element.locator(".mcts-notes")).toContainText("random move");

  await game.set({ show: "arena" });
  await game.element.locator(".arena .primary").click();
  await expect(game.element.locator(".arena table")).toContainText("%");

  await game.set({ show: "training" });
  await game.element.locator(".training .primary").click();
  await expect(game.element.locator('[data-card="table"]')).toContainText(
    "Positions in the table: 18",
  );

  const listing = "function chooseMove(game) { return String(game.state().left % 4 || 1); }";
  const coded = await embed(
    `<plylab-game src="sticks.js" show="code"><pre><code class="language-javascript">${listing}</code></pre></plylab-game>`,
  );
  expect(await coded.call("check")).toMatchObject({ passed: true });
  await coded.element.getByLabel("Your code in JavaScript").fill('const chooseMove = () => "1";');
  const { failure } = await coded.call("check");
  expect(JSON.parse(failure.position).left).toBeLessThan(4);
});

test("a mistake in the rules is named, and a file that cannot be had is too", async ({
  embed,
  site,
  page,
}) => {
  serveRules(
    site,
    "play: (s, m) => (s.left === 9 ? s.x.y : { left: s.left - m, turn: 1 - s.turn })",
  );
  serveRules(site, "", "/same-name.js");
  const game = await embed(`${figure()}<plylab-game src="missing.js"></plylab-game>`);
  await game.button("1").click();
  await expect(game.alert).toContainText(/play threw TypeError.*Moves: 1, \d/);
  await game.button("Undo").click();
  await game.button("2").click();
  await game.hasMoves(2);

  const other = widget(page, 1);
  await expect(other.alert).toContainText("missing.js could not be loaded");
  await other.set({ src: "same-name.js" });
  await expect(other.alert).toContainText('Another game is already called "sticks"');
});

test("Connect Four is played by keyboard, and comes back after a reload @slow", async ({
  app,
  page,
}) => {
  const game = await app("connect4");
  await game.cell("d3").press("ArrowLeft");
  await page.keyboard.press("Enter");
  await game.hasMoves(2);
  await expect(game.cell("c1")).toHaveAccessibleName("c1, Blue, plays c");
  await expectAccessible(page);
  await page.reload();
  await game.hasMoves(2);
});

test("Nim is won by taking sticks, and reviewed", async ({ app }) => {
  const game = await app("v=1&game=nim&moves=c-5,b-2&human=both");
  await expect(game.cell("a1")).toHaveAccessibleName("a1, a piece, plays a-1");
  await game.cell("a1").click();
  await game.cell("b1").click();
  await expect(game.status).toHaveText("Red wins");
  await game.button("Review").click();
  await expect(game.element.locator(".mistakes")).toContainText("Blue lost with move 1, c-5");
});

test("the Monte Carlo stepper shows four phases with real numbers, and then grows its tree @slow", async ({
  app,
  page,
}) => {
  const game = await app("v=1&game=tictactoe&moves=b2,b1,a1,c3,a3,a2&human=both&show=tree");
  await game.button("Monte Carlo").click();
  const [phase, title] = [".phases [aria-current]", ".mcts .title"].map((each) =>
    game.element.locator(each),
  );
  for (const number of [1, 2, 3]) {
    await expect(title).toHaveText(`Simulation ${number}`);
    for (const name of ["Expand", "Play out", "Back up"]) {
      await expect(phase).toHaveText(name);
      await game.button("Next step").click();
    }
  }
  await expect(phase).toHaveText("Select");
  // One of the three moves wins at once: 1/1 + √2 √(ln 3 / 1).
  await expect(game.element.locator(".ucb tbody tr").first()).toHaveText(
    /1\/1\s+\+ 1.41 √\(ln 3 \/ 1\)\s+= 2.482/,
  );
  await expectAccessible(page);
  await game.button("Run 5,000").click();
  await expect(title).toHaveText("Simulation 5,000", { timeout: 20_000 });
  await expect(page.getByRole("button", { name: "Search tree" })).toHaveAttribute(
    "aria-current",
    "true",
  );
});
