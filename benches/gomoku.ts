// npm run bench -- gomoku [--peer "command"] [--games 160] [--ms 100] [--openings file] [--rules renju] [--doubling nodes]
//
// With a peer, plays a match on 15×15, each opening from both sides. Without one, it
// measures the levels, the forced wins, and the time and memory that a move takes. With
// --doubling, Plylab or else the peer plays itself, with twice those nodes against once.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { lab } from "./lib/engine.js";
import { GomocupPeer } from "./lib/gomocup.js";
import { engine, firstMove, ladder, match, play } from "./lib/match.js";
import { balancedOpenings } from "./lib/openings.js";

const AMPLE_MS = 600_000;

const { values: flags } = parseArgs({
  options: {
    peer: { type: "string" },
    games: { type: "string", default: "160" },
    ms: { type: "string", default: "100" },
    openings: { type: "string" },
    doubling: { type: "string" },
    rules: { type: "string", default: "freestyle" },
  },
});
const ms = Number(flags.ms);
const { peer, rules } = flags;
const own = (seed: number) => engine("gomoku", 5, seed, { ms });
const splitMoves = (text: string) => text.match(/[a-z]\d+/g) ?? [];

function* openings(): Generator<string[], never> {
  const given = flags.openings ? readFileSync(flags.openings, "utf8").split("\n") : [];
  yield* given.map(splitMoves).filter((moves) => moves.length > 0);
  return yield* balancedOpenings(rules);
}

async function forcedWins(): Promise<void> {
  const lines = readFileSync("tests/data/gomoku-wins.jsonl", "utf8").trim().split("\n");
  let won = 0;
  for (const moves of lines.map((line) => splitMoves(JSON.parse(line).moves))) {
    const game = lab.newGame("gomoku");
    for (const move of moves) game.play(move);
    won += Number((await play(game, [own(1), own(2)], game.turn)).score === 1);
  }
  console.log(`forced wins, against its own defence: ${won} of ${lines.length}`);
}

const settings = { game: "gomoku", options: { rules }, games: Number(flags.games), openings };
if (flags.doubling) {
  const nodes = Number(flags.doubling);
  const player = (seed: number, nodes: number) =>
    peer ? new GomocupPeer(peer, AMPLE_MS, rules, nodes) : engine("gomoku", 5, seed, { nodes });
  await match(`${2 * nodes} nodes against ${nodes}`, settings, (seed) => [
    player(seed, 2 * nodes),
    player(seed, nodes),
  ]);
} else if (peer) {
  await match(peer, settings, (seed) => [own(seed), new GomocupPeer(peer, ms, rules)]);
} else {
  firstMove(lab.open("h8i9j6h7f9"));
  await forcedWins();
  await ladder(settings, ms, readFileSync("www/games/gomoku/code/move.js", "utf8"));
}
