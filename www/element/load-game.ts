// The games that the page has downloaded, which all its widgets share.

import { PlylabError } from "../engine/error.js";
import {
  gameOfLinkBy,
  loadedToolLab,
  loadPlayLab,
  loadToolLab,
  needsTools,
} from "../engine/labs.js";
import type { PlayLab } from "../engine/play-lab.js";
import { claimName } from "../engine/sources.js";
import { findGame, GAMES } from "../games/index.js";
import type { GameEntry, GameModule } from "../games/module.js";
import { DEFINED, TOOLS } from "../locales/languages.js";

export interface LoadedGame {
  module: GameModule;
  lab: PlayLab;
}

const loaded = new Map<GameEntry, LoadedGame>();
let areLoadedTogether = false;

/** For a script that holds every game, so that a change of game never waits. */
export function loadGamesTogether(): void {
  areLoadedTogether = true;
}

export function loadedGame(entry: GameEntry, withTools = false): LoadedGame | undefined {
  const game = loaded.get(entry);
  const lab = loadedToolLab(entry.name) ?? (withTools ? undefined : game?.lab);
  return game && lab && { module: game.module, lab };
}

export async function loadGame(entry: GameEntry, withTools = false): Promise<LoadedGame> {
  const builtIn = GAMES.filter(({ isDefined }) => !isDefined);
  if (areLoadedTogether) await Promise.all(builtIn.map((each) => load(each, true)));
  return load(entry, withTools);
}

/** The parts of a game's words that go with as much of it as has been loaded. */
export function wordsOfGame({ name, isDefined }: GameEntry): string[] {
  if (isDefined) return [name, DEFINED, TOOLS];
  return loadedToolLab(name) ? [name, `${name}/tools`, TOOLS] : [name];
}

/** Whether a link holds a document, which only its game's tools can read. */
export function lacksToolsFor({ module, lab }: LoadedGame, link: string): boolean {
  return (
    module.documentOption !== undefined && !loadedToolLab(module.name) && needsTools(lab, link)
  );
}

async function load(entry: GameEntry, withTools: boolean): Promise<LoadedGame> {
  const loading = entry.load();
  if (entry.isDefined) claimName(entry.name, (await loading).source ?? "");
  const loadLab = withTools ? loadToolLab : loadPlayLab;
  const [module, lab] = await Promise.all([loading, loadLab(entry.name)]);
  loaded.set(entry, { module, lab });
  return { module, lab };
}

/** The game that a link names. It throws if there is none such. */
export function linkedGame(game: string): GameEntry {
  const entry = findGame(game);
  if (entry) return entry;
  const valid = GAMES.map(({ name }) => name);
  const message = `There is no game "${game}". The games are ${valid.join(", ")}.`;
  throw new PlylabError("unknown-game", { game, valid }, message);
}

/** The name of a link's game at once, which takes some game's engine. It throws if the link is bad. */
export function gameOfLinkNow(link: string): string | undefined {
  const [first] = loaded.values();
  return first && gameOfLinkBy(first.lab, link);
}
