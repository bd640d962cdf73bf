// Greedy snake's mean score, and the speed and levels of the board games' searches.

import type { Game, Limits } from "../www/engine/index.js";
import { lab } from "./lib/engine.js";

const FIRST_SEED = 1_000_000;
const OPENING = "v=1&game=gomoku&moves=h8,i9,j6,h7,f9";
const MATCH_GAMES = 40;

function greedyMean(side: number, games: number): string {
  const agent = lab.newAgent("snake", "greedy");
  const scores = Array.from({ length: games }, (_, index) => {
    const game = lab.newGame("snake", { columns: side, rows: side, seed: FIRST_SEED + index });
    // Greedy can circle for ever; such a game counts with the score that it has.
    for (let steps = 0; !game.over && steps < side ** 3 * 5; steps++) {
      game.play(agent.think(game, { explain: false }).move);
    }
    const { score } = game.state();
    game.free();
    return score;
  });
  const mean = scores.reduce((sum, score) => sum + score) / games;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (games - 1);
  return `${mean.toFixed(1)} ± ${(1.96 * Math.sqrt(variance / games)).toFixed(1)} in ${games} games`;
}

function timeSearch(game: Game, agent: string, limits: Limits): string {
  const search = () => lab.newAgent(game.name, agent, { seed: 1 }).think(game, limits).stats;
  search();
  const { nodes, depth, ms } = search();
  return `depth ${depth}, ${nodes} nodes in ${ms.toFixed(0)} ms (${(nodes / ms / 1000).toFixed(2)} million a second)`;
}

/** A level's share of the points against the level below, from random three-stone openings. */
function levelScore(level: number): string {
  let points = 0;
  for (let index = 0; index < MATCH_GAMES; index++) {
    const seed = FIRST_SEED + (index >> 1);
    const [scatter, corner] = [
      lab.newAgent("gomoku", "random", { seed }),
      lab.newGame("gomoku", { size: 7 }),
    ];
    const game = lab.newGame("gomoku");
    while (corner.history.length < 3) corner.play(scatter.think(corner).move);
    for (const move of corner.history)
      game.play(`${Number(move[1]) + 3} ${move.charCodeAt(0) - 93}`);

    const side = index % 2;
    const agents = [0, 1].map((each) =>
      lab.newAgent("gomoku", "alphabeta", { seed, level: each === side ? level : level - 1 }),
    );
    while (!game.over) game.play(agents[game.turn]?.think(game, { ms: 100 }).move ?? "");
    points += game.winner === null ? 0.5 : Number(game.winner === side);
    for (const each of [game, corner, scatter, ...agents]) each.free();
  }
  return `${points} of ${MATCH_GAMES}`;
}

console.log(`greedy snake, 10×10: ${greedyMean(10, 2000)}`);
console.log(`greedy snake, 20×20: ${greedyMean(20, 1000)}`);
console.log(`tic-tac-toe minimax: ${timeSearch(lab.newGame("tictactoe"), "minimax", {})}`);
console.log(`gomoku level 5: ${timeSearch(lab.open(OPENING), "alphabeta", { ms: 1000 })}`);
for (const level of [2, 3, 4, 5])
  console.log(`gomoku level ${level} against ${level - 1}: ${levelScore(level)}`);
