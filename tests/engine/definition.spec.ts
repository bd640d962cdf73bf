import { expect, test } from "@playwright/test";
import { load } from "../../dist/engine.js";
import connect4 from "../../dist/examples/connect4.js";
import nim from "../../dist/examples/nim.js";
import { sticksModule } from "../support/sticks.js";

// Every spec of a process shares one lab, and others count its games.
const lab = await (await import(`../../dist/engine.js?${"definitions"}`)).load();
const definitionOf = (changes) =>
  new Function(sticksModule(changes).replace("export default", "return"))();
const sticks = definitionOf();

function failureOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}

test("five functions give a game with agents, links, matches and a table that learns it", async () => {
  lab.define(sticks);
  expect((await load()).games()).not.toContain("sticks");
  expect(lab.agents("sticks")).toEqual(["alphabeta", "minimax", "mcts", "random"]);
  const game = lab.newGame("sticks");
  const trainer = lab.newTrainer("sticks", { preset: "table", seed: 1 });
  trainer.run({ updates: 5000 });
  const agents = ["alphabeta", "minimax", "mcts"].map((name) =>
    lab.newAgent("sticks", name, { seed: 1 }),
  );
  for (const agent of [...agents, lab.openTrainer(trainer.save()).agent()])
    expect(agent.think(game, { nodes: 5000 }).move).toBe("2");
  expect(agents[0].think(game).reason).toEqual({ code: "search.win-in", args: { count: 5 } });

  game.play("2");
  expect(failureOf(() => game.play("4")).message).toBe(
    '"4" is not a move here. The moves are 1, 2, 3.',
  );
  expect(lab.open(game.toLink()).state()).toEqual({ left: 8, turn: 1 });
  expect(lab.newGame("sticks", { position: game.position() }).turn).toBe(1);
  const { games } = lab.runMatch("sticks", { agents: ["alphabeta", "random"], games: 10, seed: 1 });
  expect(games.filter(({ players, winner }) => players[0] === 0 && winner === 0)).toHaveLength(5);
});

test("turns need not alternate", () => {
  // Whoever takes two moves again, and so the first player takes all ten.
  lab.define(
    definitionOf(
      'play: ({ left, turn }, move) => ({ left: left - move, turn: move === "2" && left > 2 ? turn : 1 - turn })',
    ),
  );
  const game = lab.newGame("sticks", { position: '{"left": 4, "turn": 0}' });
  const trainer = lab.newTrainer("sticks", { seed: 1 });
  trainer.run({ updates: 10_000 });
  for (const agent of [
    lab.newAgent("sticks"),
    lab.newAgent("sticks", "mcts", { seed: 1 }),
    trainer.agent(),
  ])
    expect(agent.think(game, { nodes: 2000 }).move).toBe("2");
});

for (const [code, name, changes, moves] of [
  [
    "threw",
    "play",
    "play: (s, m) => (s.left === 7 ? s.x.y : { left: s.left - m, turn: 1 - s.turn })",
    7,
  ],
  [
    "changed",
    "play",
    "play(s, m) { if (s.left === 7) s.left--; return { left: s.left - m, turn: 1 - s.turn }; }",
    7,
  ],
  [
    "changed",
    "moves",
    'moves(s) { if (s.left === 7) s.seen = true; return ["1", "2"].slice(0, s.left); }',
    7,
  ],
  [
    "repeated",
    "moves",
    'moves: (s) => (s.left === 7 ? ["1", "1"] : ["1", "2"].slice(0, s.left))',
    7,
  ],
  ["returned", "moves", 'moves: (s) => (s.left === 7 ? [1] : ["1", "2"].slice(0, s.left))', 7],
  ["returned", "turn", "turn: (s) => (s.left === 7 ? 2 : s.turn)", 7],
  ["returned", "winner", "winner() {}", 0],
  ["returned", "play", "play() {}"],
  ["returned", "play", "play: (s) => ({ ...s, left: 1, seen: new Set() })"],
  ["endless", "moves", "play: (s) => s"],
]) {
  test(`a mistake is named with its function and its moves: ${changes}`, () => {
    for (const agent of ["minimax", "mcts"].slice(Number(code === "endless"))) {
      lab.define(definitionOf(changes));
      const game = lab.newGame("sticks");
      const error = failureOf(() => lab.newAgent("sticks", agent, { seed: 1 }).think(game));
      expect([error.code, error.args.function]).toEqual([`definition-${code}`, name]);
      expect(error.message).toContain(error.args.moves.join(", "));
      const led = name === "play" ? error.args.moves.slice(0, -1) : error.args.moves;
      if (moves !== undefined) expect(led.reduce((left, move) => left - move, 10)).toBe(moves);

      expect(game.state()).toEqual({ left: 10, turn: 0 });
      expect(lab.newAgent("tictactoe").think(lab.newGame("tictactoe")).move).toMatch(/[abc][123]/);
    }
  });
}

test("a move that meets a mistake changes nothing, and every tool reports one", () => {
  lab.define(definitionOf("play(s, m) { s.left -= m; return s; }"));
  const game = lab.newGame("sticks");
  expect(failureOf(() => game.play("1")).code).toBe("definition-changed");
  expect([game.history, game.state().left]).toEqual([[], 10]);
  for (const use of [
    () => lab.newTrainer("sticks"),
    () => lab.runMatch("sticks", { agents: ["random", "mcts"] }),
  ])
    expect(failureOf(use).code).toBe("definition-changed");
});

test("a definition that is incomplete or misnamed is refused", () => {
  const codes = [
    { ...sticks, winner: undefined },
    { ...sticks, name: "my game" },
    { ...sticks, name: "gomoku" },
    "sticks",
  ].map((definition) => failureOf(() => lab.define(definition)).code);
  expect(codes).toEqual([
    "definition-lacks",
    "definition-name",
    "definition-name-taken",
    "wrong-type",
  ]);
  expect(failureOf(() => lab.open("v=1&game=chess&src=chess.js")).code).toBe("unknown-game");
});

test("Nim's AI leaves heaps whose exclusive or is zero", () => {
  lab.define(nim);
  for (const heaps of [
    [1, 3, 5],
    [0, 2, 5],
    [1, 3, 3],
    [1, 1, 4],
  ]) {
    const game = lab.newGame("nim", { position: JSON.stringify({ heaps, turn: 0 }) });
    game.play(lab.newAgent("nim", "alphabeta", { seed: 1 }).think(game).move);
    expect(game.state().heaps.reduce((sum, heap) => sum ^ heap)).toBe(0);
  }
});

test("a search pauses in the middle of a move, and ends as an unbroken one does", () => {
  lab.define(connect4);
  const game = lab.newGame("connect4");
  const agent = () => lab.newAgent("connect4", "alphabeta", { level: 5, seed: 1 });
  const limits = { nodes: 20_000 };
  const slices = [...agent().thinkInSlices(game, limits, 0)];
  const untimed = ({ stats, ...decision }) => ({ ...decision, nodes: stats.nodes });
  const totals = slices.map(({ decision }) => decision.stats.nodes);
  expect(Math.max(...totals.map((total, at) => total - (totals[at - 1] ?? 0)))).toBeLessThan(300);
  expect(untimed(slices.at(-1).decision)).toEqual(untimed(agent().think(game, limits)));
});

test("Connect Four has its known counts and wins, and a higher level beats a lower @slow", () => {
  lab.define(connect4);
  const count = (state, depth) =>
    depth === 0
      ? 1
      : connect4
          .moves(state)
          .reduce((sum, move) => sum + count(connect4.play(state, move), depth - 1), 0);
  expect(count(connect4.start(), 7)).toBe(823_536);
  for (const moves of [
    "a,a,b,b,c,c,d",
    "a,b,a,b,a,b,a",
    "a,b,b,c,d,c,c,d,g,d,d",
    "g,f,f,e,d,e,e,d,a,d,d",
  ])
    expect(lab.open(`v=1&game=connect4&moves=${moves}`).winner, moves).toBe(0);

  const agents = [3, 1].map((level) => ({ name: "alphabeta", options: { level } }));
  const { games } = lab.runMatch("connect4", { agents, games: 10, seed: 1, randomMoves: 2 });
  expect(games.filter(({ winner }) => winner === 0).length).toBeGreaterThanOrEqual(9);
  const { reason, candidates } = lab
    .newAgent("connect4", "alphabeta", { level: 1 })
    .think(lab.newGame("connect4"));
  expect([reason.code, candidates[0].move, candidates[0].score]).toEqual([
    "search.estimated",
    "d",
    7,
  ]);
  expect(
    failureOf(() => lab.newTrainer("connect4", { seed: 1 }).run({ updates: 200_000 })).code,
  ).toBe("table-full");
});
