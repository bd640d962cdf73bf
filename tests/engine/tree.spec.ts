// The stepper's layout, folding and playback, on a tree that grows as Monte Carlo search's does.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mock } from "node:test";
import { expect, test } from "@playwright/test";
import { changedCells } from "../../www/games/shared/picture.js";
import { Folding } from "../../www/panels/tree/folding.js";
import { rowY, spread, stack } from "../../www/panels/tree/layout.js";
import { Playback } from "../../www/panels/tree/playback.js";
import { pathTo } from "../../www/panels/tree/tree.js";
import { ROOT } from "../support/server.js";

const METRICS = { overhang: 0, pitch: 20, innerPitch: 30, above: 5, below: 5, gap: 10 };

/** Step n adds node n under `parents[n - 1]`, so nodes are not numbered depth first. */
function grow(parents) {
  const nodes = [{ index: 0, depth: 0, children: [], isLeaf: true, entered: 0 }];
  for (const parent of parents) {
    const [index, above] = [nodes.length, nodes[parent]];
    const depth = above.depth + 1;
    nodes.push({ index, depth, parent: above, children: [], isLeaf: true, entered: index });
    above.children.push(nodes[index]);
    above.isLeaf = false;
  }
  return { nodes, root: nodes[0], depthLimit: Infinity, lastStep: parents.length };
}

/** 0 has 1, 2 and 3; 1 has 5 and 8; 3 has 4 and 7; 4 has 6. */
const small = () => grow([0, 0, 0, 3, 1, 4, 3, 1]);
const shown = ({ places }) => places.map(({ node }) => node.index);

function expectTidy({ places, width }) {
  const rightmost = [];
  for (const { node, x, y } of places) {
    expect(y).toBe(rowY(METRICS, node.depth));
    expect(x - (rightmost[node.depth] ?? 0)).toBeGreaterThanOrEqual(METRICS.pitch);
    expect(x + METRICS.pitch / 2).toBeLessThanOrEqual(width);
    rightmost[node.depth] = x;
  }
}

test("a spread tree has each parent over the middle of its children, and no overlap", () => {
  const layout = spread(small().root, () => true, METRICS);
  expect(shown(layout)).toEqual([0, 1, 5, 8, 2, 3, 4, 6, 7]);
  expectTidy(layout);
  for (const { x, children } of layout.places.filter(({ node }) => !node.isLeaf)) {
    expect(x).toBe((children[0].x + children.at(-1).x) / 2);
  }
});

test("a stack shows the families along one path", () => {
  const { root, nodes } = small();
  const layout = stack(root, pathTo(nodes[4]), METRICS);
  expect(shown(layout)).toEqual([0, 1, 2, 3, 4, 6, 7]);
  expectTidy(layout);
  expect(stack(root, pathTo(nodes[1]), METRICS).width).toBe(layout.width);
});

test("a folded branch opens again when the search goes into it", () => {
  const tree = small();
  const folding = new Folding(tree);
  expect([folding.isSmall, folding.depth]).toEqual([true, 3]);
  folding.fold(tree.nodes[3]);
  folding.follow(tree.nodes[5]);
  expect(shown(folding.layout(METRICS))).toEqual([0, 1, 5, 8, 2, 3]);
  folding.follow(tree.nodes[6]);
  expect(shown(folding.layout(METRICS))).toHaveLength(9);
  folding.isSpread = false;
  folding.fold(tree.nodes[4]);
  expect(shown(folding.layout(METRICS))).toEqual([0, 1, 2, 3, 4, 7]);
});

test("a large tree opens its first rows, and the way to the search", () => {
  // Ten children each, four rows deep.
  const tree = grow(Array.from({ length: 11_110 }, (_, node) => Math.floor(node / 10)));
  const folding = new Folding(tree);
  expect([folding.isSmall, folding.depth]).toEqual([false, 4]);
  expect(shown(folding.layout(METRICS))).toHaveLength(1111);
  folding.follow(tree.nodes[5000]);
  expect(shown(folding.layout(METRICS))).toHaveLength(1121);
  expect(shown(folding.layout(METRICS))).toContain(5000);
});

test.describe("playback", () => {
  test.beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
  test.afterEach(() => mock.timers.reset());

  function open(attributes, changes = {}) {
    const timeline = small();
    const options = { speed: 1, autoplay: false, loop: false, opensAtStart: false, ...changes };
    const host = {
      visible: true,
      attribute: (name) => attributes[name] ?? undefined,
      configure: (changed) => Object.assign(attributes, changed),
      update: () => playback.follow(timeline, options),
    };
    const playback = new Playback(host);
    host.update();
    return { host, playback };
  }

  /** The step on show after each of so many seconds. */
  const watch = (playback, length) =>
    Array.from({ length }, () => {
      mock.timers.tick(1000);
      return playback.step;
    });

  test("opens at the step that is asked for, or else at the end", () => {
    expect(open({}).playback.step).toBe(8);
    expect(open({}, { opensAtStart: true }).playback.step).toBe(0);
    expect(open({ "tree-step": "3" }).playback.step).toBe(3);
    expect(open({ "tree-step": "99" }).playback.step).toBe(8);
    expect(open({ "tree-step": "-1" }).playback.fault.error.code).toBe("tree-step");
  });

  test("plays to the end, waits while out of sight, and writes its step", () => {
    const attributes = { "tree-step": "4" };
    const { host, playback } = open(attributes);
    playback.play();
    expect(watch(playback, 2)).toEqual([5, 6]);
    host.visible = false;
    host.update();
    expect(watch(playback, 2)).toEqual([6, 6]);
    host.visible = true;
    host.update();
    expect(watch(playback, 3)).toEqual([7, 8, 8]);
    expect([playback.isPlaying, attributes["tree-step"]]).toEqual([false, "8"]);
  });

  test("a loop rests on the last step, and starts again", () => {
    const { playback } = open({ "tree-step": "7" }, { autoplay: true, loop: true });
    expect(watch(playback, 5)).toEqual([8, 8, 8, 0, 1]);
  });
});

test("a capture changes the cell that a piece leaves and the one that it takes", () => {
  const picture = (...pieces) => ({
    pieces: pieces.map(([x, side]) => ({ cell: [x, 0], side, look: "disc" })),
  });
  expect(changedCells(picture([0, 0], [1, 1], [2, 1]), picture([1, 0], [2, 1]))).toEqual([
    [0, 0],
    [1, 0],
  ]);
});

test("only the panel itself imports from minimax/", () => {
  const folder = join(ROOT, "www/panels/tree");
  const files = readdirSync(folder).filter((file) => file.endsWith(".ts"));
  const importsIt = (file) => readFileSync(join(folder, file), "utf8").includes("./minimax/");
  expect(files.filter(importsIt)).toEqual(["index.ts"]);
});
