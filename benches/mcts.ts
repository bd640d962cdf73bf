// npm run bench -- mcts [--peer path/to/python]
//
// Simulations a second from the empty board. The peer is a Python that has OpenSpiel, whose native
// MCTSBot then runs in turn with ours, on one random rollout and without its solver.

import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { cpuSeconds, median } from "./lib/cpu.js";
import { defineExample, lab } from "./lib/engine.js";

const ROUNDS = 7;
const GAMES = [
  { name: "tictactoe", peerName: "tic_tac_toe", simulations: 100_000 },
  { name: "gomoku", peerName: "gomoku", simulations: 5_000 },
  { name: "connect4", peerName: "connect_four", simulations: 20_000 },
];

const { values: flags } = parseArgs({ options: { peer: { type: "string" } } });
await defineExample("connect4");

function ownSeconds(name: string, nodes: number, seed: number): number {
  const [game, agent] = [lab.newGame(name), lab.newAgent(name, "mcts", { seed })];
  const started = cpuSeconds();
  agent.think(game, { nodes });
  const seconds = cpuSeconds() - started;
  for (const each of [game, agent]) each.free();
  return seconds;
}

function peerSeconds(python: string, ...words: (string | number)[]): number {
  return Number(execFileSync(python, ["benches/open_spiel_mcts.py", ...words.map(String)]));
}

const rows = GAMES.map(({ name, peerName, simulations }) => {
  const [own, peer]: [number[], number[]] = [[], []];
  for (let seed = 1; seed <= ROUNDS; seed++) {
    own.push(simulations / ownSeconds(name, simulations, seed));
    if (flags.peer) peer.push(simulations / peerSeconds(flags.peer, peerName, simulations, seed));
  }
  const [ours, theirs] = [median(own), median(peer)];
  const comparison = { OpenSpiel: Math.round(theirs), ratio: Number((ours / theirs).toFixed(2)) };
  return { game: name, simulations, Plylab: Math.round(ours), ...(flags.peer && comparison) };
});
console.table(rows);
