// The engine as a page loads it: one game at a time, and that game's tools only when they are used.
// Each file is an instance of its own, so a game passes between two labs as moves.

import { compile, memoise } from "./compile.js";
import { PlylabError } from "./error.js";
import type { Lab } from "./lab.js";
import { guessGame } from "./link.js";
import { PlayLab } from "./play-lab.js";
import { importDefinition, sourceOf } from "./sources.js";
import { wasmBytes, wasmFile } from "./wasm-files.js";

/** A compiled file, which the page shares with its workers. */
export const compiled = memoise(async (file) => compile(await wasmBytes(file)));

const startedToPlay = memoise(async (file) => new PlayLab(await compiled(file)));

const started = memoise(async (file) => {
  const [tools, module] = await Promise.all([import("./lab.js"), compiled(file)]);
  return new tools.Lab(module);
});

const toolLabs = new Map<string, Lab>();

/** The file to play a game with: the smallest, unless the page has the one with the tools. */
export function playFile(game: string): string {
  return wasmFile(game, toolLabs.has(game) ? "tools" : "play");
}

/** Enough to play one game, but for its learned agent and its documents. */
export function loadPlayLab(game: string): Promise<PlayLab> {
  if (sourceOf(game)) return loadToolLab(game);
  const file = playFile(game);
  return file === wasmFile(game, "tools") ? started(file) : startedToPlay(file);
}

/** One game with its documents, learning, traces and matches. */
export async function loadToolLab(game: string): Promise<Lab> {
  const source = sourceOf(game);
  const [lab, definition] = await Promise.all([
    started(wasmFile(game, "tools")),
    source && importDefinition(source),
  ]);
  if (definition && !toolLabs.has(game)) lab.define(definition);
  toolLabs.set(game, lab);
  return lab;
}

export function loadedToolLab(game: string): Lab | undefined {
  return toolLabs.get(game);
}

/** One game with its record formats, and the large tables that decoding text takes. */
export function loadRecordLab(game: string): Promise<Lab> {
  return started(wasmFile(game, "records"));
}

/** The name of a link's game, which need not exist. It may throw if the text is no link. */
export async function gameOfLink(
  link: string,
  isKnown: (game: string) => unknown,
): Promise<string> {
  const guess = await guessGame(link);
  return isKnown(guess) ? guess : gameOfLinkBy(await loadPlayLab(guess), link);
}

/** The same at once, by any game's lab. It throws if the link is bad. */
export function gameOfLinkBy(lab: PlayLab, link: string): string {
  try {
    const { game } = lab.readLink(link);
    const { name } = game;
    game.free();
    return name;
  } catch (error) {
    if (error instanceof PlylabError && ["unknown-game", "needs-tools"].includes(error.code))
      return String(error.args.game);
    throw error;
  }
}

/** Whether a link holds a document that this lab cannot read. */
export function needsTools(lab: PlayLab, link: string): boolean {
  try {
    lab.readLink(link).game.free();
    return false;
  } catch (error) {
    return error instanceof PlylabError && error.code === "needs-tools";
  }
}
