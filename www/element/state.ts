// The state of one element. It flows one way:
//
//   attributes ──session.ts──▶ settings, and a new game
//   input ──actions.ts──▶ the game loop, or the attributes
//   state ──scene.ts──▶ the view and the panels, which first follow it and are then drawn

import type { PlylabError } from "../engine/error.js";
import type { GameOptions } from "../engine/game.js";
import type { Place } from "../engine/game-tree.js";
import type { PlayLab } from "../engine/play-lab.js";
import { Store } from "../engine/store.js";
import { SETTINGS } from "../engine/types/link.js";
import type { Weights } from "../engine/weights.js";
import type { GameEntry, GameModule } from "../games/module.js";
import type { Explanation, View } from "../games/view.js";
import type { Words } from "../locales/index.js";
import type { Bot } from "../panels/code/bot.js";
import type { CoachRequest, Panel } from "../panels/panel.js";
import type { Allowance } from "./allowance.js";
import type { Downloads } from "./downloads.js";
import type { Fold } from "./fold.js";
import type { GameLoop } from "./game-loop.js";
import type { LoadedGame } from "./load-game.js";
import type { PageObserver } from "./page-observer.js";
import type { Settings } from "./settings.js";

/** What lasts for as long as the element is in a page. */
export interface Widget {
  readonly element: HTMLElement;
  readonly words: Words;
  readonly page: PageObserver;
  readonly downloads: Downloads;
  readonly allowance: Allowance;
  /** Follows the state and draws it, soon. */
  update(): void;
  /** An attribute has changed, or a download has ended, since the attributes were last read. */
  isStale?: boolean;
  session?: Session;
  /** The game that the attributes name. */
  wanted?: GameEntry;
  /** The link last asked about, and its game. A long link is costly to read. */
  lastLink?: { link: string; game: GameEntry };
  /** The start attributes of the game on the board, as text. */
  startKey?: string;
  /** The attributes ask for another game, which waits for a download. */
  isOpening?: boolean;
  /** Why the game that the attributes ask for cannot be had. */
  startError?: PlylabError;
  /** The game that the element held when it last left a page. */
  suspended?: SuspendedGame;
  /** A script's calls that wait for a game to arrive. */
  calls: Call[];
  /** The messages of the faults that the page has been told of. */
  reported: string[];
  /** Given where the element is the app's board, rather than an author's figure. */
  app?: {
    /** Called while a game is still on the board, just before it leaves. */
    beforeLeaving(): void;
  };
  /** How far the reader has unfolded the figure, if at all. */
  fold?: Fold;
  wasReady?: boolean;
  isDisposed?: boolean;
}

/** What lasts for as long as one kind of game is on show, through restarts. */
export interface Session {
  readonly widget: Widget;
  readonly module: GameModule;
  /** The engine that opened the game on the board. */
  lab: PlayLab;
  /** The owner of the game: nothing else moves in it. */
  readonly loop: GameLoop;
  readonly panels: Map<string, Panel>;
  view?: View;
  bot?: Bot;
  settings: Settings;
  /** The settings that came with the game's link. */
  linked: Record<string, string>;
  /** The options of the last game that was not a panel's replay. */
  rules?: GameOptions;
  /** How many moves were on the board at first, if the game came from the attributes. */
  startPly?: number;
  /** A panel's weights for the learning agent, as last read into the settings. */
  trained?: Weights;
  storage?: { name: string | undefined; store: Store };
  /** The last refused move or failed action. The next move clears it. */
  notice?: PlylabError;
  /** For a screen reader. */
  announcement?: string;
  /** The move of the candidate that the reader is pointing at. */
  pointed?: string;
  /** Reasons that were worked out for the printer alone. */
  printed?: Explanation;
  /** What the reader has asked of the coach. It is null once a panel has taken it. */
  coachRequest?: CoachRequest | null;
  /** The link in the Share dialog, while that is open. */
  sharedLink?: string;
}

export interface SuspendedGame {
  startKey: string | undefined;
  game: LoadedGame;
  place: Place;
  linked: Record<string, string>;
}

export interface Call {
  run(session: Session): void;
  /** A link whose game must arrive first. */
  link?: string;
}

/** Attributes that change together are read together. */
export function invalidate(widget: Widget): void {
  widget.isStale = true;
  widget.update();
}

/** Whether the game on the board is about to give way to one that is downloading. */
export function isSwitching({ isOpening, calls, downloads }: Widget): boolean {
  return (isOpening || calls.length > 0) && downloads.isBusy;
}

/** The element's own attribute, before any link is consulted. */
export function ownAttribute({ element }: Widget, name: string): string | undefined {
  return element.getAttribute(name) ?? undefined;
}

/** Null removes an attribute. */
export function writeAttributes({ element }: Widget, values: Record<string, string | null>): void {
  for (const [name, value] of Object.entries(values)) {
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

export function attribute(
  { widget, linked }: Pick<Session, "widget" | "linked">,
  name: string,
): string | undefined {
  return ownAttribute(widget, name) ?? linked[name];
}

export function offersBot({ settings: { show } }: Session): boolean {
  return show.includes("code") || show.includes("arena");
}

/** Counts work that nobody asked for. Anyone can write a link, so one alone starts only a little. */
export function mayWork(widget: Widget, ms: number): boolean {
  return !ownAttribute(widget, "link") || widget.allowance.spend(ms);
}

/** The settings in force, as a link holds them. */
export function linkSettings(session: Session): Record<string, string> {
  const isInForce = (name: string) =>
    !name.startsWith("tree") || session.settings.show.includes("tree");
  const given = SETTINGS.filter(isInForce).map((name) => [name, attribute(session, name)]);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}

export function storeOf(session: Session): Store {
  const name = attribute(session, "storage");
  if (!session.storage || session.storage.name !== name)
    session.storage = { name, store: name === undefined ? new Store("") : Store.named(name) };
  return session.storage.store;
}
