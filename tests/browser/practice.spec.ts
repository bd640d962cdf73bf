// Exercises on trees of numbers.

import { expect, expectAccessible, test } from "../support/test.js";

const exercise = (tree, more = "") =>
  `<plylab-game tree="${tree}" tree-options='{"practice": true}' ${more}></plylab-game>`;

function student(game) {
  const field = (node) => game.element.getByLabel(new RegExp(` node ${node}$`));
  return {
    field,
    cut: (node) => game.button(`Cut the branch to ${node}`),
    async fill(values) {
      for (const [node, value] of Object.entries(values)) await field(node).fill(value);
    },
    async hears(text) {
      await game.button("Check").click();
      await expect(game.element.locator(".tree-caption")).toContainText(text);
    },
  };
}

test("Check points to each mistake in the order of the search, and says why", async ({
  embed,
  page,
}) => {
  const game = await embed(exercise("A[B[3,12,8], C[4,2,1], D[14,5,2]]", 'storage="class"'));
  const { field, cut, fill, hears } = student(game);
  await hears("still needs its value");
  await expect(field("B")).toBeFocused();
  await fill({ B: "12", C: "1", D: "two", A: "3" });
  await hears("MIN takes the lowest of what comes back to it: 3, 12, and 8");
  await fill({ B: "３" });
  await hears("The marked branch is cut, as α = 3 ≥ β = 2");
  await expect(cut("1.2.3")).toBeFocused();
  await cut("1.2.2").click();
  await hears("must be searched. Here α is 3 and β is 4");
  await cut("1.2.2").click();
  await hears("4 and 2. The search never sees the branches that are cut");
  await fill({ C: "≤ 2" });
  await hears("“two” is not a number");
  await fill({ D: "2" });
  await expectAccessible(page);

  await page.reload();
  await hears("All correct");
  await game.button("Show the search").click();
  await expect(game.element.locator(".tree-frame .name")).toHaveText(["A", "B", "C", "D"]);
});

test("a new exercise has the chosen shape, and its link opens the same one", async ({ embed }) => {
  const game = await embed(exercise("[1,2]"));
  await game.element.getByLabel("Depth of a new exercise").selectOption("3");
  await game.element.getByLabel("Width of a new exercise").selectOption("2");
  await game.button("New exercise").click();
  const leaves = game.element.locator(".practice-node b");
  await expect(leaves).toHaveCount(8);
  const numbers = await leaves.allTextContents();
  await embed(`<plylab-game link="${await game.call("toLink")}"></plylab-game>`);
  await expect(leaves).toHaveText(numbers);
});

test("chance nodes and infinities are stepped through and practised @slow", async ({ embed }) => {
  const game = await embed(exercise("A[B[1/3: 6, 2/3: -2], C: min[inf, -inf]]"));
  const { fill, hears } = student(game);
  await fill({ B: "2", C: "-∞", A: "0,67" });
  await hears("Multiply each of 6 and −2 by its probability");
  await fill({ B: "0.66" });
  await hears("Round to two decimals");
  await fill({ B: "2/3" });
  await hears("All correct");
  await game.button("Show the search").click();
  await expect(game.element.locator(".probability")).toHaveText(["1/3", "2/3"]);
  await game.set({ treeStep: "4" });
  const caption = game.element.locator(".tree-caption");
  await expect(caption).toHaveText("B: 6 backs up with the probability 1/3. The sum so far is 2.");
  await game.button("Go to the end").click();
  await expect(caption).toContainText("the tree is worth 0.67");
});
