// What a reader or a script can do.

import { PlylabError } from "../engine/error.js";
import type { Game } from "../engine/game.js";
import type { GameTree, MoveNode } from "../engine/game-tree.js";
import type { CoachRequest } from "../games/panel.js";
import { attributeText, GAME_OPTIONS } from "./attributes.js";
import { isDownloadFailure } from "./downloads.js";
import { announce, emitChange, report } from "./feedback.js";
import type { LoadedGame } from "./load-game.js";
import { boardOf, sceneOf, statusText } from "./scene.js";
import { openGame, readAttributes, reset } from "./session.js";
import { gameAttributes, startOfLink } from "./start.js";
import {
  attribute,
  invalidate,
  linkSettings,
  ownAttribute,
  type Session,
  type Widget,
  writeAttributes,
} from "./state.js";
import { Timeline } from "./timeline.js";

/** Plays a person's moves, which one undo takes back. A refusal is shown, and gives false. */
export function play(session: Session, moves: string[]): boolean {
  const { loop, widget } = session;
  const { standIn } = boardOf(session);
  try {
    if (standIn) {
      for (const move of moves) standIn.play(move);
      session.notice = undefined;
      widget.update();
    } else if (loop.isHumansTurn || loop.timeline.game.over) {
      loop.play(...moves);
    } else {
      throw new PlylabError("not-your-turn", {}, "It is the AI's turn.");
    }
    return true;
  } catch (error) {
    report(session, error);
    return false;
  }
}

/** A script's move ends the line in view, even if it is the move that Redo would play. */
export function playForScript({ loop }: Session, move: string): void {
  const { timeline } = loop;
  // An illegal move throws here, before anything has changed.
  if (timeline.ply < timeline.entries.length)
    timeline.withGameAt(timeline.entries.slice(0, timeline.ply), (copy) => copy.play(move));
  timeline.cut();
  loop.play(move);
}

export function run({ widget, settings, loop }: Session, running: boolean): void {
  widget.allowance.lift();
  if (!settings.readonly || settings.controls.includes("step") || loop.isHeld) loop.run(running);
}

/** In the app, Restart at a figure's start goes on to the very beginning. */
export function pressRestart(session: Session): void {
  const { widget, startPly, settings } = session;
  const { ply, tree, setup } = session.loop.timeline;
  const position = attributeText(setup.options.position);
  // Where the AI moves first, a person never sees the set-up position stand.
  const awaitsPerson = position && startPly === 0 && settings.humans.includes(true);
  const isAtStart = awaitsPerson ? !tree.isPersonal : ply === startPly && tree.changes === 0;
  // An opened record is not in the attributes, and its set-up position is its start.
  const isSetUpRecord = position && tree.isRecord && startPly === undefined;
  if (widget.app && (isSetUpRecord || (isAtStart && (ply > 0 || position)))) {
    leaveStart(session);
    if (isSetUpRecord) writeAttributes(widget, { position });
    readAttributes(widget);
  }
  restart(session);
}

export function restart(session: Session): void {
  if (session.settings.readonly) return;
  reset(session);
  const { loop } = session.widget.session ?? session;
  if (loop.timeline.ply === 0) loop.answerLastMove();
}

export function seek(session: Session, ply: number | undefined): void {
  if (ply === undefined) return;
  session.notice = undefined;
  try {
    session.loop.seek(ply);
  } catch (error) {
    // A line of a damaged save is found out only when it is played.
    report(session, error);
  }
  const status = statusText(session, sceneOf(session));
  announce(session, session.widget.words.t("announce.position", { count: ply, status }));
  emitChange(session);
}

export function goTo(session: Session, node: MoveNode): void {
  seek(session, session.loop.timeline.follow(node));
}

export function edit(session: Session, change: () => void): void {
  change();
  session.loop.timeline.tree.noteChange("person");
  session.widget.update();
  emitChange(session);
}

export function undo(session: Session): void {
  seek(session, session.loop.undoTarget);
}

export function redo(session: Session): void {
  seek(session, session.loop.redoTarget);
  session.loop.answerLastMove();
}

export function step(session: Session): void {
  const { ply, entries } = session.loop.timeline;
  if (ply < entries.length) seek(session, ply + 1);
  else session.loop.step();
}

/** Takes over another game of this kind, and stands still after `ply` of its moves. */
export function replay(session: Session, game: Game<unknown>, ply: number, tree?: GameTree): void {
  const { widget, module, lab, linked } = session;
  const timeline = new Timeline(game, ply, tree);
  openGame(widget, { module, lab, linked, timeline, origin: "replay" }, { autoplay: false });
}

/** Continues a link's game. It throws, and changes nothing, if the link is bad. */
export function resume(widget: Widget, game: LoadedGame, link: string): void {
  const start = startOfLink(game, link);
  const spelt = ownAttribute(widget, "link") ? {} : gameAttributes(start.module, start.timeline);
  writeAttributes(widget, { ...spelt, ...start.linked });
  readAttributes(widget);
  openGame(widget, start).loop.answerLastMove();
}

/** Sets attributes. A reader's choice of another game option starts afresh, away from any link or moves. */
export function configure(session: Session, values: Record<string, string | null>): void {
  const { widget } = session;
  const startsAfresh = Object.keys(values).some((name) => GAME_OPTIONS.includes(name));
  if (startsAfresh) leaveStart(session);
  // Removing an attribute would uncover the link's value, so that is blanked instead.
  for (const [name, value] of Object.entries(values)) {
    writeAttributes(widget, { [name]: value });
    if (value === null && attribute(session, name)) writeAttributes(widget, { [name]: "" });
  }
  readAttributes(widget);
  if (startsAfresh && !widget.isOpening) widget.session?.loop.answerLastMove();
}

/** Makes the attributes ask for an empty board of the game that is on show. */
function leaveStart(session: Session): void {
  const { widget, module, loop } = session;
  const settled = module.settled?.(loop.timeline.state) ?? {};
  const spelt = gameAttributes(module, loop.timeline);
  // A position may be all that states an option.
  if (loop.timeline.setup.options.position !== undefined && !module.documentOption)
    for (const [name, value] of Object.entries(settled)) spelt[name] = String(value);
  // A document's attribute may be its address, which the game does not know.
  if (ownAttribute(widget, "link") || !module.documentOption) writeAttributes(widget, spelt);
  if (ownAttribute(widget, "link")) writeAttributes(widget, linkSettings(session));
  writeAttributes(widget, { link: null, position: null, moves: null });
  // The board may hold another game than the attributes say, such as a record.
  widget.startKey = undefined;
  invalidate(widget);
}

export function askCoach(session: Session, request: CoachRequest): void {
  session.coachRequest = request;
  session.pointed = undefined;
  session.widget.fold ??= "used";
  session.widget.update();
}

export function toLink(session: Session): string {
  return session.loop.timeline.toLink(linkSettings(session));
}

export function share(session: Session): void {
  try {
    if (session.module.realTime) session.loop.run(false);
    session.sharedLink = toLink(session);
    session.widget.update();
  } catch (error) {
    report(session, error);
  }
}

/** Starts every failed download again: the widget's own, a panel's and the AI's. */
export function retry(widget: Widget): void {
  const { session } = widget;
  widget.downloads.forgetFailures();
  invalidate(widget);
  if (!session) return;
  for (const [name, panel] of session.panels) {
    if (!panel.faults?.some(({ error }) => isDownloadFailure(error))) continue;
    panel.dispose?.();
    session.panels.delete(name);
  }
  session.notice = undefined;
  session.loop.retry();
}
