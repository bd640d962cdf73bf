// Reads the attributes into the state: puts a game on the board, and keeps its settings in line.

import { asPlylabError } from "../engine/error.js";
import { START } from "./attributes.js";
import { emitChange, report, tellDecision, tellMoves } from "./feedback.js";
import { GameLoop } from "./game-loop.js";
import { needWeights } from "./needs.js";
import { noteResult } from "./results.js";
import { sceneOf } from "./scene.js";
import { readSettings } from "./settings.js";
import { needStart, type Start, startOfAttributes, wantedGame } from "./start.js";
import { isSwitching, mayWork, type Session, type Widget } from "./state.js";
import { Timeline } from "./timeline.js";

export function readAttributes(widget: Widget): void {
  if (!widget.isStale || widget.isDisposed) return;
  widget.isStale = false;
  widget.downloads.unmark();
  widget.isOpening = false;
  widget.startError = widget.wanted = undefined;
  try {
    if (!followStart(widget)) return;
  } catch (error) {
    widget.startError = asPlylabError(error);
  }
  // Settings that are meant for the next game may be wrong for this one.
  if (widget.session && !isSwitching(widget)) applySettings(widget.session);
}

/** Opens the game that the start attributes ask for. Returns whether the settings are yet to be read. */
function followStart(widget: Widget): boolean {
  const wanted = wantedGame(widget);
  widget.wanted = wanted;
  const start = wanted && needStart(widget, wanted);
  const startKey = start && JSON.stringify(START.map(start.attribute));
  // No AI starts with the wrong weights.
  const awaitsWeights = wanted !== undefined && needWeights(widget, wanted.name).isLoading;
  if (!start || awaitsWeights) {
    widget.isOpening = !start || startKey !== widget.startKey;
    return !awaitsWeights;
  }
  if (startKey === widget.startKey) return true;

  const { suspended } = widget;
  const opened =
    suspended && suspended.startKey === startKey
      ? {
          ...suspended.game,
          linked: suspended.linked,
          timeline: Timeline.at(suspended.game.lab, suspended.place),
        }
      : startOfAttributes(start.game, start.attribute);
  [widget.startKey, widget.suspended] = [startKey, undefined];
  openGame(widget, opened);
  return false;
}

/** Puts a game on the board. One of the same kind keeps the view and the panels. */
export function openGame(widget: Widget, start: Start, { autoplay = true } = {}): Session {
  widget.app?.beforeLeaving();
  if (widget.session?.module !== start.module) closeSession(widget);
  const session = widget.session ?? createSession(widget, start);
  widget.session = session;
  widget.startError = session.notice = session.pointed = undefined;
  [session.lab, session.linked] = [start.lab, start.linked];
  session.settings = readSettings(session, start.timeline.state);
  session.startPly = start.origin === "attributes" ? start.timeline.ply : undefined;
  if (start.origin !== "replay") session.rules = start.timeline.setup.options;
  session.loop.open(start.timeline, session.settings, start.origin === "replay");
  session.loop.autoplay(autoplay && session.settings.autoplay);
  followVisibility(session);
  emitChange(session);
  return session;
}

function createSession(widget: Widget, { module, lab, timeline, linked }: Start): Session {
  const settings = readSettings({ widget, module, lab, linked }, timeline.state);
  const loop = new GameLoop(module, timeline, settings, {
    changed: widget.update,
    moved: (moves) => tellMoves(session, moves),
    decided: (explanation) => tellDecision(session, explanation),
    failed: (error) => report(session, error),
    mayWork: (ms) => mayWork(widget, ms),
    finished: () => noteResult(session),
    looped: () => playAgain(session),
    tick: () => session.view?.tick?.(sceneOf(session)),
  });
  const session: Session = { widget, module, lab, loop, settings, linked, panels: new Map() };
  return session;
}

export function closeSession(widget: Widget): void {
  const { session } = widget;
  if (!session) return;
  widget.session = undefined;
  for (const part of [session.loop, session.bot, session.view, ...session.panels.values()])
    part?.dispose?.();
}

export function applySettings(session: Session): void {
  const { loop, settings: before } = session;
  session.settings = readSettings(session, loop.timeline.state);
  // The coach was called to the panels that were there.
  if (String(session.settings.show) !== String(before.show)) session.coachRequest = undefined;
  loop.configure(session.settings);
  if (session.settings.autoplay !== before.autoplay) loop.autoplay(session.settings.autoplay);
  emitChange(session);
}

/** Nothing runs unseen. */
export function followVisibility({ widget, loop, view }: Session): void {
  loop.setActive(widget.page.isVisible && view !== undefined && !isSwitching(widget));
}

/** Goes back to the start. A game on a clock gets new chance, and any other stays the same game. */
export function reset(session: Session): void {
  reopen(session, { keepSeed: !session.module.realTime, run: false });
}

export function playAgain(session: Session): void {
  reopen(session, { keepSeed: false, run: true });
}

function reopen(session: Session, { keepSeed, run }: { keepSeed: boolean; run: boolean }): void {
  const { widget, loop } = session;
  readAttributes(widget);
  const seed = keepSeed ? loop.timeline.setup.options.seed?.toString() : undefined;
  try {
    const wanted = wantedGame(widget);
    const start = wanted && needStart(widget, wanted);
    if (!start) return;
    const opened = startOfAttributes(
      start.game,
      (name) => start.attribute(name) ?? (name === "seed" ? seed : undefined),
    );
    // A figure that starts at its end has only its beginning to play again from.
    const { module, timeline } = opened;
    if (run && (timeline.game.over || module.isStalled?.(timeline.state))) timeline.seek(0);
    const shown = openGame(widget, opened);
    if (run) shown.loop.autoplay(true);
  } catch (error) {
    report(session, error);
  }
}
