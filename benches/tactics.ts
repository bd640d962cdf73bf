// The strength of tactics' agents on `skirmish`, and the time that a decision takes.
//
//   npm run bench -- tactics                       200 seeds in each rule set, from both sides
//   npm run bench -- tactics --levels --seeds 20   each level of tactician against greedy

import { parseArgs } from "node:util";
import type { GameOptions } from "../www/engine/index.js";
import { cpuSeconds, median } from "./lib/cpu.js";
import { lab } from "./lib/engine.js";

/** The tests and the tuning used seeds below this. */
const FIRST_SEED = 1_000_000;
const RULE_SETS = ["phases", "stand-to-cast", "initiative"];
const CLASSES = ["knight", "soldier", "rider", "archer", "mage", "healer"];
/** Enough of a large battle to take in the approach and the thick of the fight. */
const LARGE_MOVES = 420;
const LARGE_SAMPLING = 10;

const { values: flags } = parseArgs({
  options: { seeds: { type: "string", default: "200" }, levels: { type: "boolean" } },
});
const seeds = Number(flags.seeds);
if (!Number.isInteger(seeds) || seeds < 1) throw new Error("--seeds takes a whole number from 1.");

/** Times one decision with its reasons, as a page would ask for it, in milliseconds of CPU. */
function timed<T>(times: number[], decide: () => T): T {
  const [clock, cpu] = [performance.now(), cpuSeconds()];
  const decision = decide();
  // Other processes inflate the clock, and this one's compiler threads inflate its CPU time.
  times.push(Math.min(performance.now() - clock, (cpuSeconds() - cpu) * 1000));
  return decision;
}

function spread(times: number[]): Record<string, number> {
  const slowest = times.reduce((most, each) => Math.max(most, each), 0);
  return {
    "median ms": Number(median(times).toFixed(2)),
    "slowest ms": Number(slowest.toFixed(1)),
  };
}

function match(rules: string, name: string, opponent: string, level = 5): object {
  const times: number[] = [];
  let [wins, draws] = [0, 0];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
    for (const side of [0, 1]) {
      const game = lab.newGame("tactics", { seed, rules });
      const agent = lab.newAgent("tactics", name, { seed, level });
      const rival = lab.newAgent("tactics", opponent, { seed });
      while (!game.over) {
        const { move } =
          game.turn === side
            ? timed(times, () => agent.think(game))
            : rival.think(game, { explain: false });
        game.play(move);
      }
      wins += Number(game.winner === side);
      draws += Number(game.winner === null);
      for (const each of [game, agent, rival]) each.free();
    }
  }
  const percent = (count: number) => Number(((50 * count) / seeds).toFixed(1));
  const result = { "score %": percent(wins + draws / 2), "draws %": percent(draws) };
  return { rules, agent: name, level, opponent, ...result, ...spread(times) };
}

/** 30 against 30 on 40×40, among scattered woods and walls. */
function largeBattle(rules: string): GameOptions {
  const ground = (x: number, y: number) =>
    x < 12 || x > 27 ? "." : "f....#..^...."[(x * 7 + y * y) % 13];
  const map = Array.from({ length: 40 }, (_, y) =>
    Array.from({ length: 40 }, (_, x) => ground(x, y)).join(""),
  );
  const units = [
    ["l", "k"],
    ["ac", "ad"],
  ].flatMap((columns, side) =>
    Array.from({ length: 30 }, (_, index) => ({
      side,
      at: `${columns[index % 6 < 3 ? 0 : 1]}${6 + index}`,
      class: CLASSES[index % CLASSES.length],
    })),
  );
  return { scenario: { version: 1, map, units }, rules };
}

function timeLargeBattle(rules: string): object[] {
  const game = lab.newGame("tactics", largeBattle(rules));
  const [greedy, tactician] = [
    lab.newAgent("tactics", "greedy"),
    lab.newAgent("tactics", "tactician"),
  ];
  const times = { greedy: [] as number[], tactician: [] as number[] };
  for (let ply = 0; ply < LARGE_MOVES && !game.over; ply++) {
    if (ply % LARGE_SAMPLING === 0) timed(times.tactician, () => tactician.think(game));
    game.play(timed(times.greedy, () => greedy.think(game)).move);
  }
  return Object.entries(times).map(([agent, each]) => ({ rules, agent, ...spread(each) }));
}

if (flags.levels) {
  console.table([1, 2, 3, 4, 5].map((level) => match("phases", "tactician", "greedy", level)));
} else {
  console.log("30 v 30 on 40×40");
  console.table(RULE_SETS.flatMap(timeLargeBattle));
  console.log(`skirmish: ${seeds} seeds, each from both sides`);
  console.table(
    RULE_SETS.flatMap((rules) => [
      match(rules, "greedy", "nearest"),
      match(rules, "tactician", "greedy"),
    ]),
  );
}
