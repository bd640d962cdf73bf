// What an address's fragment can name: a game, a link or a lesson.

import { lacksToolsFor, linkedGame, loadGame } from "../element/load-game.js";
import { gameOfLink } from "../engine/labs.js";
import { findGame } from "../games/index.js";
import type { GameEntry } from "../games/module.js";
import type { Entry } from "../library/entry.js";

/** A game's name or a link. */
export interface Route {
  text: string;
  game: GameEntry;
  /** A link's own settings. */
  settings: Record<string, string>;
}

export function gameRoute(name: unknown): Route | undefined {
  const game = findGame(name);
  return game && { text: game.name, game, settings: {} };
}

/** It throws if the link cannot be opened. `prepare` starts what else its game will need. */
export async function linkRoute(
  text: string,
  prepare: (game: GameEntry) => Promise<unknown>,
): Promise<Route> {
  const game = linkedGame(await gameOfLink(text, findGame));
  const [loaded] = await Promise.all([loadGame(game), prepare(game)]);
  const { lab } = lacksToolsFor(loaded, text) ? await loadGame(game, true) : loaded;
  // The tools bring words for what may be wrong with the link.
  if (lab !== loaded.lab) await prepare(game);
  const opened = lab.readLink(text);
  opened.game.free();
  return { text, game, settings: opened.settings };
}

/** The lesson in whose exercise a piece of work was written. */
export function lessonOf({ facts }: Partial<Entry>): string | undefined {
  return /^(\w+)-exercise$/.exec(facts?.figure ?? "")?.[1];
}

/** The lesson that `lessons/<name>` names; empty for the list of lessons. */
export function lessonIn(text: string): string | undefined {
  return /^lessons(?:\/|$)(.*)/.exec(text)?.[1];
}
