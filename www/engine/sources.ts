// Where the games that are defined in JavaScript come from. The page and each worker import their own copy.

import type { GameDefinition } from "./definition.js";
import { describeThrown, PlylabError } from "./error.js";

const sources = new Map<string, string>();

/** The address of the module that defines a game, unless the game is built in. */
export function sourceOf(game: string): string | undefined {
  return sources.get(game);
}

/** A page has one game of each name. */
export function claimName(name: string, source: string): void {
  if ((sources.get(name) ?? source) !== source)
    throw new PlylabError(
      "definition-name-taken",
      { name },
      `Another game is already called "${name}".`,
    );
  sources.set(name, source);
}

export async function importDefinition(url: string): Promise<GameDefinition> {
  try {
    return Object((await import(/* @vite-ignore */ /* webpackIgnore: true */ url)).default);
  } catch (thrown) {
    const detail = describeThrown(thrown);
    const message = `The game in ${url} could not be loaded (${detail}).`;
    throw new PlylabError("source-not-loaded", { url: url.slice(0, 200), detail }, message);
  }
}
