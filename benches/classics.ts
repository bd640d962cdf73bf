// Greedy snake's mean score, and the speed of plain minimax.

import type { Game, Limits } from "../www/engine/index.js";
import { lab } from "./lib/engine.js";

const FIRST_SEED = 1_000_000;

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

console.log(`greedy snake, 10×10: ${greedyMean(10, 2000)}`);
console.log(`greedy snake, 20×20: ${greedyMean(20, 1000)}`);
console.log(`tic-tac-toe minimax: ${timeSearch(lab.newGame("tictactoe"), "minimax", {})}`);
