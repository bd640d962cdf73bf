// Reads where a figure starts, from its attributes or a link.

import { PlylabError } from "../engine/error.js";
import type { Game, GameOptions } from "../engine/game.js";
import { findGame, GAMES } from "../games/index.js";
import type { GameEntry } from "../games/module.js";
import { attributeError, invalidValue } from "./attribute-reader.js";
import { type Attributes, attributeText, GAME_OPTIONS } from "./attributes.js";
import type { LoadedGame } from "./load-game.js";
import { needDocument, needGame, needGameFor, needGameOfLink, needOwnGame } from "./needs.js";
import { ownAttribute, type Widget } from "./state.js";
import { Timeline } from "./timeline.js";

/** A game that is ready to go on the board. */
export interface Start extends LoadedGame {
  timeline: Timeline;
  /** The settings that came with a link. */
  linked: Record<string, string>;
  /** Where it comes from, if not from a link or a place that is resumed. */
  origin?: "attributes" | "replay";
}

/** The game that the attributes name, once that is known. It throws if they name none. */
export function wantedGame(widget: Widget): GameEntry | undefined {
  const link = ownAttribute(widget, "link");
  if (link?.trim()) return blame("link", () => needGameOfLink(widget, link));
  const name = ownAttribute(widget, "game") ?? "";
  const own = needOwnGame(widget);
  if (own === undefined || (own && ["", own.name].includes(name.trim()))) return own;
  const entry = name.trim() ? findGame(name.trim()) : GAMES[0];
  if (entry) return entry;
  const valid = GAMES.map((game) => game.name);
  throw invalidValue("game", name, valid);
}

/** The game, and the start attributes with any document filled in, once both have arrived. */
export function needStart(
  widget: Widget,
  entry: GameEntry,
): { game: LoadedGame; attribute: Attributes } | undefined {
  const link = ownAttribute(widget, "link");
  const option = link ? undefined : entry.documentOption;
  const text = option ? needDocument(widget, option) : null;
  const hasDocument =
    text === undefined ||
    isDocument(text) ||
    (!!option && isDocument(ownAttribute(widget, "position")));
  const game = link ? needGameFor(widget, entry, link) : needGame(widget, entry, hasDocument);
  if (!game || text === undefined) return undefined;
  return {
    game,
    attribute: (name) => (name === option ? (text ?? undefined) : ownAttribute(widget, name)),
  };
}

/** Whether an option holds JSON, rather than a name or a number. */
export function isDocument(value: unknown): boolean {
  return value instanceof Object || /[{["]/.test(String(value));
}

export function startOfLink({ module, lab }: LoadedGame, link: string): Start {
  const { game, at, settings } = lab.readLink(link);
  return { module, lab, timeline: new Timeline(game, at), linked: settings };
}

export function startOfAttributes({ module, lab }: LoadedGame, attribute: Attributes): Start {
  const link = attribute("link");
  if (link?.trim())
    return { ...blame("link", () => startOfLink({ module, lab }, link)), origin: "attributes" };

  const options: GameOptions = {};
  for (const name of ["seed", "position", ...Object.keys(module.options)]) {
    const text = attribute(name)?.trim();
    if (text) options[name] = /^-?\d+$/.test(text) ? Number(text) : text;
  }
  const culprit = ({ code, args }: PlylabError) =>
    String(
      args.option ??
        (code.includes("position") ? "position" : (module.documentOption ?? "position")),
    );
  const game: Game<unknown> = blame(culprit, () => lab.newGame(module.name, options));
  try {
    blame("moves", () => game.playAll(attribute("moves") ?? ""));
  } catch (error) {
    game.free();
    throw error;
  }
  return { module, lab, timeline: new Timeline(game), linked: {}, origin: "attributes" };
}

/** A game's name and options as attributes. */
export function gameAttributes(
  game: GameEntry,
  { setup }: Timeline,
): Record<string, string | null> {
  const text = (name: string) =>
    Object.hasOwn(game.options, name) ? attributeText(setup.options[name]) : null;
  return { ...Object.fromEntries(GAME_OPTIONS.map((name) => [name, text(name)])), game: game.name };
}

/** Names the attribute behind a failure of the engine's. */
function blame<T>(culprit: string | ((error: PlylabError) => string), action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof PlylabError)) throw error;
    throw attributeError(typeof culprit === "string" ? culprit : culprit(error), error);
  }
}
