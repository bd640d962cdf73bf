// npm run bench -- snake-learning [preset…] [--seeds 5] [--long]
//
// Trains each preset from nothing and scores it: mean food on 10×10 over 300 games, exploration
// off, a game ending after 200 steps without food. Seconds are CPU seconds. `--long` adds the runs
// of 60 s, which take ten minutes.

import { parseArgs } from "node:util";
import type { Decision, Stint, Trainer } from "../www/engine/index.js";
import { cpuSeconds, median } from "./lib/cpu.js";
import { lab } from "./lib/engine.js";

const BOARD = { columns: 10, rows: 10 };
const GAMES = 300;
const PATIENCE = 200;
/** Tuning used training seeds below 100 and game seeds below 10,000. */
const FIRST_TRAINING_SEED = 101;
const FIRST_GAME_SEED = 1_000_000;

const { values: flags, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: "string", default: "5" }, long: { type: "boolean", default: false } },
});

/** When a run is scored: after so many seconds in all, or so many updates. */
type Mark = { seconds: number } | Stint;
const long: Mark[] = flags.long ? [{ seconds: 60 }] : [];
const RUNS: { name: string; game: string; preset: string; marks: Mark[] }[] = [
  { name: "tictactoe", game: "tictactoe", preset: "table", marks: [{ seconds: 5 }] },
  { name: "table", game: "snake", preset: "table", marks: [{ seconds: 2 }] },
  { name: "textbook", game: "snake", preset: "textbook", marks: [{ updates: 300_000 }] },
  { name: "rays", game: "snake", preset: "rays", marks: [{ seconds: 10 }, ...long] },
  { name: "space", game: "snake", preset: "space", marks: [{ seconds: 10 }, ...long] },
];

const isChosen = (name: string) => chosen.length === 0 || chosen.includes(name);

/** Trains up to a mark, and returns the seconds spent in all. */
function train(trainer: Trainer, mark: Mark, spent: number): number {
  const start = cpuSeconds() - spent;
  if ("seconds" in mark) while (cpuSeconds() - start < mark.seconds) trainer.run({ ms: 20 });
  else trainer.run(mark);
  return cpuSeconds() - start;
}

for (const { name, game, preset, marks } of RUNS.filter((run) => isChosen(run.name))) {
  const seeds = Array.from({ length: Number(flags.seeds) }, (_, index) => {
    const options = game === "snake" ? BOARD : {};
    const trainer = lab.newTrainer(game, { preset, seed: FIRST_TRAINING_SEED + index, options });
    let spent = 0;
    const results = marks.map((mark) => {
      spent = train(trainer, mark, spent);
      const { updates } = trainer.progress;
      return { spent, updates, ...trainer.evaluate({ games: GAMES, seed: FIRST_GAME_SEED }) };
    });
    trainer.free();
    return results;
  });
  for (const index of marks.keys()) {
    const results = seeds.flatMap((results) => results[index] ?? []);
    const middle = (figure: keyof (typeof results)[0]) =>
      median(results.map((each) => each[figure]));
    console.log(
      `${name}: ${middle("score").toFixed(1)} after ${middle("spent").toFixed(1)} s and`,
      `${middle("updates")} updates; ${(100 * middle("stalled")).toFixed(0)}% of games circle;`,
      `seeds ${results.map(({ score }) => score.toFixed(1)).join(" ")}`,
    );
  }
}

/** An agent's mean food, with `pick` choosing the move from its decision. */
function meanFood(name: string, pick?: (decision: Decision, heading: string) => string): string {
  const agent = lab.newAgent("snake", name, { seed: 1 });
  let food = 0;
  for (let index = 0; index < GAMES; index++) {
    const game = lab.newGame("snake", { ...BOARD, seed: FIRST_GAME_SEED + index });
    let state = game.state();
    for (let idle = 0; !game.over && idle < PATIENCE; ) {
      const decision = agent.think(game, { explain: pick !== undefined });
      game.play(pick?.(decision, state.heading) ?? decision.move);
      const before = state.score;
      state = game.state();
      idle = state.score > before ? 0 : idle + 1;
    }
    food += state.score;
    game.free();
  }
  return (food / GAMES).toFixed(1);
}

const INPUTS = lab.newTrainer("snake", { preset: "space" }).inputs;
const CLOCKWISE = ["up", "right", "down", "left"];

/** No learning: stay alive, keep the tail in reach (or else the most space), and head for the food. */
function fixedRule({ reason }: Decision, heading: string): string {
  const input = (name: string) => (reason.args.inputs as number[])[INPUTS.indexOf(name)] ?? 0;
  const toFood = [
    -input("foodSide.turnRight"),
    input("foodSide.ahead"),
    input("foodSide.turnRight"),
  ];
  const scores = ["turnLeft", "ahead", "turnRight"].map((turn, index) => {
    if (input(`danger.${turn}`)) return -1;
    const space = input(`space.${turn}`);
    return input(`tailReach.${turn}`) ? 2 + (toFood[index] ?? 0) + space / 100 : space;
  });
  const turn = scores.indexOf(Math.max(...scores)) - 1;
  return CLOCKWISE[(CLOCKWISE.indexOf(heading) + turn + 4) % 4] ?? heading;
}

if (isChosen("greedy")) console.log(`greedy: ${meanFood("greedy")}`);
if (isChosen("rule")) console.log(`a fixed rule on space's inputs: ${meanFood("dqn", fixedRule)}`);
if (isChosen("dqn")) console.log(`the shipped dqn: ${meanFood("dqn")}`);
