// npm run bench -- xiangqi [--peer "command"] [--games 160] [--ms 100] [--only mates]
//
// With a peer, plays a match from the openings of master games, each from both sides. Without one,
// it measures the time and memory of a move, the mates, the endings and the levels.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { lab } from "./lib/engine.js";
import { engine, firstMove, ladder, match, play } from "./lib/match.js";
import { UciPeer } from "./lib/uci.js";

const { values: flags } = parseArgs({
  options: {
    peer: { type: "string" },
    games: { type: "string", default: "160" },
    ms: { type: "string", default: "100" },
    only: { type: "string" },
  },
});
const ms = Number(flags.ms);
const own = (seed: number) => engine("xiangqi", 5, seed, { ms });

function lines(file: string): string[] {
  const all = readFileSync(`tests/data/xiangqi/${file}`, "utf8").split("\n");
  return all.map((line) => line.replace(/#.*/, "").trim()).filter(Boolean);
}

function* openings(): Generator<string[], never> {
  for (;;) yield* lines("openings.txt").map((line) => line.split(" "));
}

/** Plays each against its own defence. An announced mate is false unless it comes, and in time. */
function mates(): void {
  const cases = lines("mates.jsonl").map((line) => JSON.parse(line));
  const counts = {
    mated: 0,
    "in the shortest way": 0,
    "announced at once": 0,
    "announced falsely": 0,
  };
  for (const { fen, mate_in: moves } of cases) {
    const game = lab.newGame("xiangqi", { position: fen });
    const agents = [1, 2].map((seed) => lab.newAgent("xiangqi", "alphabeta", { seed }));
    const [side, promises] = [game.turn, new Map<number, number>()];
    for (let ply = 0; !game.over; ply++) {
      const decision = agents[ply % 2]?.think(game, { ms });
      const winIn = decision?.candidates[0]?.winIn ?? 0;
      if (winIn > 0) promises.set(ply, ply + winIn);
      game.play(decision?.move ?? "");
    }
    const plies = game.history.length;
    const isKept = ([ply, due]: [number, number]) =>
      game.winner === (side + ply) % 2 && plies <= due;
    counts.mated += Number(game.winner === side);
    counts["in the shortest way"] += Number(game.winner === side && plies < 2 * moves);
    counts["announced at once"] += Number(promises.has(0));
    counts["announced falsely"] += Number(![...promises].every(isKept));
    for (const each of [game, ...agents]) each.free();
  }
  console.log(`of ${cases.length} mates:`, counts);
}

async function endings(): Promise<void> {
  const [all, missed] = [lines("endings.txt"), [] as string[]];
  for (const position of all) {
    const { score } = await play(lab.newGame("xiangqi", { position }), [own(1), own(2)], 0);
    if (score !== 1) missed.push(position);
  }
  console.log(
    `won endings, against its own defence: ${all.length - missed.length} of ${all.length}`,
    missed,
  );
}

const settings = { game: "xiangqi", games: Number(flags.games), openings };
const { peer } = flags;
if (peer) {
  await match(peer, settings, (seed) => [own(seed), new UciPeer(peer, ms)]);
} else {
  const speed = () => firstMove(lab.open("h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7"));
  const levels = () => ladder(settings, ms, readFileSync("www/games/xiangqi/code/move.js", "utf8"));
  for (const [name, measure] of Object.entries({ speed, mates, endings, levels })) {
    if ((flags.only ?? name) === name) await measure();
  }
}
