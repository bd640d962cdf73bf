// What an address's fragment can name: a game, a link or a lesson.

import { load } from "../engine/editions/starter.js";
import { GAMES } from "../games/index.js";

/** A game's name or a link. */
export interface Route {
  text: string;
  game: string;
  /** A link's own settings. */
  settings: Record<string, string>;
}

export function gameRoute(name: unknown): Route | undefined {
  const game = GAMES.find((each) => each.name === name)?.name;
  return game === undefined ? undefined : { text: game, game, settings: {} };
}

/** It throws if the link cannot be opened. */
export async function linkRoute(text: string): Promise<Route> {
  const { game, settings } = (await load()).readLink(text);
  const { name } = game;
  game.free();
  return { text, game: name, settings };
}

/** The lesson that `lessons/<name>` names; empty for the list of lessons. */
export function lessonIn(text: string): string | undefined {
  return /^lessons(?:\/|$)(.*)/.exec(text)?.[1];
}
