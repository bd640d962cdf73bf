// The Rust tests check the same files, so wasm and native builds must agree.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { load } from "../../dist/engine.js";

const lab = await load();
const data = (name) =>
  JSON.parse(readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8"));

test("links of format version 1 open at the same positions", () => {
  for (const { link, moves, position } of data("links-v1.json")) {
    const game = lab.open(link);
    expect([game.history.length, game.position()]).toEqual([moves, position]);
  }
});

test("a seed and a limit fix the move and the node count", () => {
  for (const { link, agent, options, nodes, expected } of data("decisions.json")) {
    const game = lab.open(link);
    const { move, stats } = lab.newAgent(game.name, agent, options).think(game, { nodes });
    expect({ move, nodes: stats.nodes }, link).toEqual(expected);
  }
});
