// Steps that snake's planning agents take to fill the board.
//
//   npm run bench -- snake-planning                  the table of mean steps; --largest 10 stops at 10×10
//   npm run bench -- snake-planning --peer COMMAND   with twanvl/snake, as "path/to/snake cell-variant"
//   npm run bench -- snake-planning --takeovers      games that greedy has nearly lost
//   npm run bench -- snake-planning --every-size     a game on each size from 4×4 to 40×40 (slow)

import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import type { Game, ThinkOptions } from "../www/engine/index.js";
import { lab } from "./lib/engine.js";

/** The tests and the tuning used seeds below this. */
const FIRST_SEED = 1_000_000;
const GAMES_BY_SIDE = new Map([
  [10, 150],
  [20, 15],
  [30, 8],
  [40, 1],
]);
/** The guarantee does not rest on the search, so a short one keeps the sweep of sizes quick. */
const SWEEP_NODES = 50_000;
const TAKEOVERS = 100;
const MOVES_BEFORE_THE_CRASH = 20;

const { values: flags } = parseArgs({
  options: {
    peer: { type: "string" },
    largest: { type: "string", default: "40" },
    takeovers: { type: "boolean" },
    "every-size": { type: "boolean" },
  },
});

interface Result {
  won: boolean;
  steps: number;
  cpuSeconds: number;
  slowestMs: number;
}

/** Plays to the end, or for as long as any game could need, with one `think` for each move. */
function finish(game: Game<unknown>, name: string, seed: number, limits?: ThinkOptions): Result {
  const agent = lab.newAgent("snake", name, { seed });
  const { columns, rows } = game.state() as { columns: number; rows: number };
  const started = process.cpuUsage();
  let [steps, slowestMs] = [0, 0];
  for (; !game.over && steps < (columns * rows) ** 2 + 10_000; steps++) {
    const { move, stats } = agent.think(game, { explain: false, ...limits });
    slowestMs = Math.max(slowestMs, stats.ms);
    game.play(move);
  }
  const { user, system } = process.cpuUsage(started);
  agent.free();
  return { won: game.winner === 0, steps, cpuSeconds: (user + system) / 1e6, slowestMs };
}

function play(name: string, options: object, seed: number, limits?: ThinkOptions): Result {
  const game = lab.newGame("snake", { ...options, seed });
  const result = finish(game, name, seed, limits);
  game.free();
  if (!result.won) {
    console.error(`${name} did not win ${JSON.stringify({ ...options, seed })}`);
    process.exitCode = 1;
  }
  return result;
}

const seeds = (count: number) => Array.from({ length: count }, (_, index) => FIRST_SEED + index);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A mean with its 95% interval, or alone where the games are too few for one. */
function interval(average: number, deviation: number, games: number): string {
  // Student's t, to within 3% from 8 games up.
  const margin = ((1.96 + 2.5 / (games - 1)) * deviation) / Math.sqrt(games);
  return games < 8 ? average.toFixed(0) : `${average.toFixed(0)} ± ${margin.toFixed(0)}`;
}

function ownRow(agent: string, side: number, tail: string, games: number) {
  const results = seeds(games).map((seed) =>
    play(agent, { columns: side, rows: side, tail }, seed),
  );
  const steps = results.map((result) => result.steps);
  const average = mean(steps);
  const variance = (mean(steps.map((each) => (each - average) ** 2)) * games) / (games - 1);
  return {
    board: `${side}×${side}`,
    agent,
    tail,
    won: `${results.filter((result) => result.won).length}/${games}`,
    steps: interval(average, Math.sqrt(variance), games),
    "CPU s a game": Number(mean(results.map((result) => result.cpuSeconds)).toFixed(2)),
    "slowest move, ms": Math.ceil(Math.max(...results.map((result) => result.slowestMs))),
  };
}

function peerRow(command: string, side: number, games: number) {
  const { stdout } = spawnSync(`${command} --size ${side} --n ${games} --threads 1 --quiet`, {
    shell: true,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [, average, deviation] = /mean ([\d.e+]+), stddev ([\d.e+]+)/.exec(stdout) ?? [];
  const steps = average ? interval(Number(average), Number(deviation), games) : "it failed";
  return { board: `${side}×${side}`, agent: "peer", tail: "solid", steps };
}

function compare(): void {
  const rows = [];
  for (const [side, games] of GAMES_BY_SIDE) {
    if (side > Number(flags.largest)) break;
    rows.push(ownRow("planner", side, "free", games));
    // The peer plays with a solid tail.
    if (side <= (flags.peer ? 30 : 20)) rows.push(ownRow("planner", side, "solid", games));
    if (side <= 30 && flags.peer) rows.push(peerRow(flags.peer, side, games));
    if (side <= 20) rows.push(ownRow("cycle", side, "free", games / 3));
  }
  console.table(rows);
}

function takeOver(): void {
  for (const side of [10, 20]) {
    const results = seeds(TAKEOVERS / (side / 10) ** 2).map((seed) => {
      const game = lab.newGame("snake", { columns: side, rows: side, seed });
      finish(game, "greedy", seed);
      for (let move = 0; move < MOVES_BEFORE_THE_CRASH; move++) game.undo();
      return finish(game, "planner", seed);
    });
    const won = results.filter((result) => result.won).length;
    console.log(`${side}×${side}: the planner won ${won} of ${results.length} takeovers`);
  }
}

function sweep(): void {
  let [games, won] = [0, 0];
  for (let columns = 4; columns <= 40; columns++) {
    for (let rows = 4; rows <= 40; rows++, games++) {
      if (play("planner", { columns, rows }, FIRST_SEED + games, { nodes: SWEEP_NODES }).won) won++;
    }
    console.log(`Up to ${columns} columns: won ${won} of ${games}`);
  }
}

if (flags["every-size"]) sweep();
else if (flags.takeovers) takeOver();
else compare();
