// How long each agent keeps a worker busy between two pauses, and how well it keeps small limits.
//
//   npm run bench -- slices            every game
//   npm run bench -- slices tactics    one of them

import { readFileSync } from "node:fs";
import type { Game, Limits } from "../www/engine/index.js";
import { cpuSeconds } from "./lib/cpu.js";
import { defineExample, lab } from "./lib/engine.js";

/** As the worker thinks. */
const SLICE_MS = 30;
/** A search without limits is watched for at most this many slices. */
const MOST_SLICES = 100;
const SMALL_LIMITS: Limits[] = [{ ms: 1 }, { ms: 10 }, { nodes: 100 }, { nodes: 10_000 }];

await defineExample("connect4");

type AnyGame = Game<unknown>;

function playedBy(agent: string, game: AnyGame, moves: number): AnyGame {
  const player = lab.newAgent(game.name, agent, { seed: 1 });
  for (let ply = 0; ply < moves && !game.over; ply++) {
    game.play(player.think(game, { nodes: 2_000, explain: false }).move);
  }
  // A game that ended is taken back to shortly before its end.
  if (game.over) for (let ply = 0; ply < 12; ply++) game.undo();
  player.free();
  return game;
}

const heavyBattle = () =>
  lab.open(readFileSync(new URL("../tests/data/heavy-battle.txt", import.meta.url), "utf8").trim());
const largestSnake = () => lab.newGame("snake", { columns: 40, rows: 40, tail: "solid", seed: 1 });

const POSITIONS: Record<string, Record<string, () => AnyGame>> = {
  tictactoe: { empty: () => lab.newGame("tictactoe") },
  gomoku: {
    opening: () => playedBy("alphabeta", lab.newGame("gomoku"), 6),
    "22×22 renju": () =>
      playedBy("random", lab.newGame("gomoku", { size: 22, rules: "renju" }), 36),
  },
  snake: {
    "20×20": () => playedBy("planner", lab.newGame("snake", { seed: 1 }), 500),
    "40×40": () => playedBy("planner", largestSnake(), 5_000),
    "40×40 takeover": () => playedBy("greedy", largestSnake(), 5_000),
  },
  tactics: {
    skirmish: () => playedBy("greedy", lab.newGame("tactics", { seed: 1 }), 12),
    "100 v 100": heavyBattle,
  },
  xiangqi: { middlegame: () => playedBy("alphabeta", lab.newGame("xiangqi"), 24) },
  connect4: { empty: () => lab.newGame("connect4") },
};

/** In milliseconds. Other processes inflate the clock, and compiler threads the CPU time. */
function timed<T>(work: () => T): [T, number] {
  const [clock, cpu] = [performance.now(), cpuSeconds()];
  const result = work();
  return [result, Math.min(performance.now() - clock, (cpuSeconds() - cpu) * 1000)];
}

function inSlices(game: AnyGame, name: string): object {
  const agent = lab.newAgent(game.name, name, { seed: 1 });
  const slices = agent.thinkInSlices(game, {}, SLICE_MS);
  const times: number[] = [];
  for (let done = false; !done && times.length < MOST_SLICES; ) {
    const [slice, ms] = timed(() => slices.next());
    times.push(ms);
    done = slice.done || slice.value.done;
  }
  slices.return(undefined);
  agent.free();
  return { slices: times.length, "longest ms": Number(Math.max(...times).toFixed(1)) };
}

function within(game: AnyGame, name: string, limits: Limits): [string, string] {
  const agent = lab.newAgent(game.name, name, { seed: 1 });
  const [{ stats }, ms] = timed(() => agent.think(game, limits));
  agent.free();
  return [Object.entries(limits).flat().join(" "), `${ms.toFixed(1)} ms, ${stats.nodes}`];
}

const [only] = process.argv.slice(2);
if (only && !(only in POSITIONS)) throw new Error(`Name one of ${Object.keys(POSITIONS)}.`);

console.log(`Slices of ${SLICE_MS} ms without limits, then the time and nodes under each limit.`);
for (const [name, positions] of Object.entries(POSITIONS)) {
  if (only && only !== name) continue;
  const rows = Object.entries(positions).flatMap(([position, open]) => {
    const game = open();
    return lab.agents(name).map((agent) => ({
      position,
      agent,
      ...inSlices(game, agent),
      ...Object.fromEntries(SMALL_LIMITS.map((limits) => within(game, agent, limits))),
    }));
  });
  console.log(name);
  console.table(rows);
}
