// npm run puzzles -- gomoku: finds a game's puzzles again, in games between the engine's lower levels.

import { writeFileSync } from "node:fs";
import { lab } from "../benches/lib/engine.js";
import type { Game } from "../www/engine/index.js";
import type { Puzzle } from "../www/games/module.js";
import { announce, fail } from "./lib/process.js";

interface Plan {
  /** How many puzzles to find, by the number of the winner's moves. */
  left: Record<number, number>;
  /** Every move that does not win must score less, well short of a win that the engine has missed. */
  ceiling: number;
}

const PLANS: Record<string, Plan> = {
  gomoku: { left: { 3: 35, 4: 30, 5: 25, 6: 15, 7: 5 }, ceiling: 100 },
  xiangqi: { left: { 1: 15, 2: 40, 3: 35, 4: 15, 5: 5 }, ceiling: 400 },
};
const LONGEST_GAME = 110;
/** A game is left once a side leads by this score. */
const DECIDED = 1_500;
const MOST_WINNING_MOVES = 2;
/** A glance, which tells the positions that are worth a search, and then that search. */
const [GLANCE, SEARCH] = [1_500, 30_000];

const name = process.argv[2] ?? "";
const { left, ceiling } = PLANS[name] ?? fail(`Name one of ${Object.keys(PLANS).join(", ")}.`);

function think(game: Game<unknown>, lines: number, nodes: number) {
  const agent = lab.newAgent(name, "alphabeta", { seed: 1, lines });
  const { candidates } = agent.think(game, { nodes });
  agent.free();
  return candidates;
}

const movesOf = (winIn: number | null = null) => Math.ceil((winIn ?? 0) / 2);

/** A position is a puzzle if few moves win, and the others clearly do not. */
function puzzleAt(position: string): Puzzle | undefined {
  const game = lab.newGame(name, { position });
  const judge = (nodes: number) => {
    const candidates = think(game, MOST_WINNING_MOVES + 1, nodes);
    const other = candidates.findIndex(({ winIn }) => movesOf(winIn) <= 0);
    const isClear = other <= MOST_WINNING_MOVES && (candidates[other]?.score ?? Infinity) < ceiling;
    const moves = movesOf(candidates[0]?.winIn);
    return isClear && left[moves] ? moves : undefined;
  };
  const moves = judge(3 * GLANCE) && judge(SEARCH) && judge(10 * SEARCH);
  game.free();
  return moves ? { position, moves } : undefined;
}

/** Looks at what level 1 would play in each position. A game gives one at most, so no two are alike. */
function puzzleOfGame(seed: number): Puzzle | undefined {
  const game = lab.newGame(name);
  const player = lab.newAgent(name, "alphabeta", { seed, level: 2 });
  const beginner = lab.newAgent(name, "alphabeta", { seed, level: 1 });
  const watcher = lab.newAgent(name, "alphabeta", { seed, lines: 1 });
  let puzzle: Puzzle | undefined;
  while (!puzzle && !game.over && game.history.length < LONGEST_GAME) {
    const { move, candidates } = player.think(game);
    const score = candidates[0]?.score ?? 0;
    if (Math.abs(score) > DECIDED) break;
    if (score > -ceiling) {
      game.play(beginner.think(game).move);
      const winIn = game.over ? null : watcher.think(game, { nodes: GLANCE }).candidates[0]?.winIn;
      if (left[movesOf(winIn)]) puzzle = puzzleAt(game.position());
      game.undo();
    }
    game.play(move);
  }
  for (const each of [game, player, beginner, watcher]) each.free();
  return puzzle;
}

const puzzles: Puzzle[] = [];
for (let seed = 1; Object.values(left).some(Boolean); seed++) {
  const puzzle = puzzleOfGame(seed);
  if (!puzzle) continue;
  puzzles.push(puzzle);
  left[puzzle.moves] = (left[puzzle.moves] ?? 1) - 1;
  process.stderr.write(`game ${seed}, left: ${JSON.stringify(left)}  \r`);
}
const lines = puzzles
  .sort((a, b) => a.moves - b.moves)
  .map(({ position, moves }) => `  { "position": "${position}", "moves": ${moves} }`);
writeFileSync(`www/games/${name}/puzzles.json`, `[\n${lines.join(",\n")}\n]\n`);
announce(`Wrote ${puzzles.length} puzzles`);
