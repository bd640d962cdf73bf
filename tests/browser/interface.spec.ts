// What has been released stays. Names are added to these lists, and never taken from them.

import * as engine from "../../dist/engine.js";
import { expect, test } from "../support/test.js";

const ENGINE = {
  module: "load PlylabError",
  lab: "games agents newGame newAgent open readRecord readLink runMatch presets newTrainer openTrainer",
  game: "name options history turn over winner play undo legalMoves state position toLink toRecord free",
  agent: "think free",
  trainer:
    "game settings inputs actions progress run step curve table evaluate agent save saveWeights free",
};

const ATTRIBUTES = `game link position moves seed size rules columns rows goal tail scenario human ai level
  ai-options train-options autoplay loop speed readonly show controls tree tree-options tree-step marks
  coords lang theme weights sound storage site`;
const MEMBERS = `${ATTRIBUTES} aiOptions trainOptions treeOptions treeStep
  ready history state play undo reset toLink resume focus`;
const PARTS = "root status board controls button message panels panel";
const PROPERTIES = "board-size padding font font-size background text accent board first second";

const list = (names) => names.split(/\s+/);

test("the engine has every released member", async () => {
  const lab = await engine.load();
  const objects = {
    module: engine,
    lab,
    game: lab.newGame("snake"),
    agent: lab.newAgent("snake"),
    trainer: lab.newTrainer("snake"),
  };
  for (const [kind, names] of Object.entries(ENGINE))
    expect(
      list(names).filter((name) => !(name in objects[kind])),
      kind,
    ).toEqual([]);
});

test("the element has every released attribute, member, part and custom property", async ({
  embed,
}) => {
  const { element } = await embed('<plylab-game level="wrong"></plylab-game>');
  const actual = await element.evaluate((game, members) => {
    const { shadowRoot } = game;
    const rules = shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
    return {
      attributes: game.constructor.observedAttributes,
      members: members.filter((name) => name in game),
      parts: [...shadowRoot.querySelectorAll("[part]")].flatMap(({ part }) => [...part]),
      properties: rules.flatMap(({ cssText }) => cssText.match(/(?<=var\(--plylab-)[\w-]+/g) ?? []),
    };
  }, list(MEMBERS));
  const released = {
    attributes: ATTRIBUTES,
    members: MEMBERS,
    parts: PARTS,
    properties: PROPERTIES,
  };
  for (const [kind, names] of Object.entries(released))
    expect(actual[kind], kind).toEqual(expect.arrayContaining(list(names)));
});

test("a property takes a list of names, and nested arrays as JSON", async ({ embed }) => {
  const game = await embed("<plylab-game></plylab-game>");
  await game.set({ moves: ["a1", "b2"], aiOptions: [{ depth: 1 }, { depth: 2 }] });
  await expect(game.element).toHaveAttribute("moves", "a1 b2");
  await expect(game.element).toHaveAttribute("ai-options", '[{"depth":1},{"depth":2}]');
});
