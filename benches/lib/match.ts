// Matches between two players of a board game, each opening from both sides.

import type { Game, GameOptions, Limits } from "../../www/engine/index.js";
import { lab } from "./engine.js";

export interface Player {
  /** A peer's failure voids the game. Anyone else's loses it. */
  readonly isPeer?: boolean;
  start?(): Promise<void>;
  move(game: Game<unknown>): Promise<{ move: string; ms: number }>;
  close(): void;
}

export function engine(game: string, level: number, seed: number, limits: Limits): Player {
  const agent = lab.newAgent(game, "alphabeta", { level, seed });
  return {
    async move(position) {
      const started = performance.now();
      return { move: agent.think(position, limits).move, ms: performance.now() - started };
    },
    close: () => agent.free(),
  };
}

/** The example that the code panel starts with. */
function exampleBot(code: string): Player {
  const choose: (game: Game<unknown>) => string = new Function(`${code}; return chooseMove;`)();
  return { move: async (game) => ({ move: choose(game), ms: 0 }), close() {} };
}

/** Plays a game out. `side` and the score are the first player's, and a void game has no score. */
export async function play(game: Game<unknown>, players: [Player, Player], side: number) {
  const times: [number[], number[]] = [[], []];
  let mover: 0 | 1 = 0;
  try {
    for (mover of [0, 1] as const) await players[mover].start?.();
    while (!game.over) {
      mover = game.turn === side ? 0 : 1;
      const answer = await players[mover].move(game);
      game.play(answer.move);
      times[mover].push(answer.ms);
    }
    const score = game.winner === null ? 0.5 : Number(game.winner === side);
    return { score, times, ending: (game.state() as { ending?: { kind: string } }).ending?.kind };
  } catch (error) {
    console.error(`player ${mover + 1} failed after ${game.history.join(" ")}: ${error}`);
    return { score: players[mover].isPeer ? undefined : mover, times };
  } finally {
    for (const player of players) player.close();
    game.free();
  }
}

export interface Match {
  game: string;
  options?: GameOptions;
  games: number;
  openings: () => Iterator<string[], never>;
}

export async function match(
  title: string,
  { game: name, options, games, openings }: Match,
  players: (seed: number) => [Player, Player],
): Promise<void> {
  const results: Awaited<ReturnType<typeof play>>[] = [];
  const count = (score?: number) => results.filter((each) => each.score === score).length;
  const played = () => results.length - count(undefined);
  const book = openings();
  while (played() < games && count(undefined) < games) {
    const opening = book.next().value;
    for (const side of [0, 1]) {
      const game = lab.newGame(name, options);
      for (const move of opening) game.play(move);
      results.push(await play(game, players(results.length), side));
    }
    process.stderr.write(`+${count(1)} =${count(0.5)} −${count(0)}\r`);
  }
  const time = (player: 0 | 1) => {
    const all = results.flatMap(({ times }) => times[player]);
    const mean = all.reduce((sum, each) => sum + each, 0) / all.length;
    return `${mean.toFixed(0)} (${Math.max(...all).toFixed(0)})`;
  };
  console.log(
    `${title}: ${withInterval(count(1) + count(0.5) / 2, played())},`,
    `+${count(1)} =${count(0.5)} −${count(0)}, ${count(undefined)} void;`,
    `ms a move, mean (most): ${time(0)} and ${time(1)}`,
  );
  const endings = results.flatMap(({ ending }) => ending ?? []);
  for (const kind of new Set(endings))
    console.log(`  ${kind}: ${endings.filter((each) => each === kind).length}`);
}

/** Each level against the one below, and the example bot against the first. */
export async function ladder(settings: Match, ms: number, bot: string): Promise<void> {
  const own = (level: number, seed: number) => engine(settings.game, level, seed, { ms });
  await match("the example bot against level 1", settings, (seed) => [
    exampleBot(bot),
    own(1, seed),
  ]);
  for (const level of [2, 3, 4, 5]) {
    const title = `level ${level} against ${level - 1}`;
    await match(title, settings, (seed) => [own(level, seed), own(level - 1, seed)]);
  }
}

/** The time of an engine's first call, and then the speed and the memory of a long search. */
export function firstMove(game: Game<unknown>): void {
  // Node counts wasm memory as external. The resident size moves with all else in the process.
  const before = process.memoryUsage().external;
  const agent = lab.newAgent(game.name, "alphabeta", { seed: 1 });
  const started = performance.now();
  agent.think(game, { ms: 1 });
  console.log(`the first call, with ms 1: ${(performance.now() - started).toFixed(1)} ms`);
  const { nodes, depth } = agent.think(game, { ms: 2000 }).stats;
  const megabytes = (process.memoryUsage().external - before) / 1e6;
  console.log(
    `${nodes / 2} nodes a second, depth ${depth} in 2 s, ${megabytes.toFixed(0)} MB more memory`,
  );
}

/** With Wilson's 95% interval. */
function withInterval(points: number, total: number): string {
  const [share, z] = [points / total, 1.96];
  const half = z * Math.sqrt((share * (1 - share)) / total + (z / total / 2) ** 2);
  const bound = (sign: number) => (share + z ** 2 / total / 2 + sign * half) / (1 + z ** 2 / total);
  const [mean, low, high] = [share, bound(-1), bound(1)].map((each) => (100 * each).toFixed(1));
  return `${mean}% (${low} to ${high})`;
}
