// Tells the reader and the page what has happened: by message, screen reader, sound and event.

import { asPlylabError } from "../engine/error.js";
import type { MoveNode } from "../engine/game-tree.js";
import type { Explanation, Scene, Sound } from "../games/view.js";
import type { EventDetails } from "./events.js";
import { moveLabel, sceneOf, sideName, statusText } from "./scene.js";
import { playSound } from "./sounds.js";
import type { Session, Widget } from "./state.js";

export function emit<Type extends keyof EventDetails>(
  { element }: Widget,
  type: Type,
  detail: EventDetails[Type],
): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

export function emitChange(session: Session): void {
  if (session.widget.session !== session) return;
  const { ply, game } = session.loop.timeline;
  emit(session.widget, "plylab-change", { ply, over: game.over });
}

export function report(session: Session, thrown: unknown): void {
  const error = asPlylabError(thrown);
  // The code panel shows its failures beside the code.
  const isShown = error.code.startsWith("bot-") && session.settings.show.includes("code");
  session.notice = isShown ? undefined : error;
  emit(session.widget, "plylab-error", error);
  session.widget.update();
}

export function announce(session: Session, text: string): void {
  session.announcement = text;
  session.widget.update();
}

export function sound({ settings }: Session, sound: Sound): void {
  if (settings.sound) playSound(sound);
}

export function tellDecision(session: Session, { decision, side, kind, agent }: Explanation): void {
  const { widget } = session;
  const move = moveLabel(session, decision.move);
  if (kind === "hint") announce(session, widget.words.t("reasons.title.hint", { move }));
  emit(widget, "plylab-decision", { ...decision, side, agent, hint: kind === "hint" });
}

export function tellMoves(session: Session, moves: MoveNode[]): void {
  const { widget, module, loop } = session;
  const { ply, game } = loop.timeline;
  const [over, winner] = [game.over || loop.isStalled, game.winner];
  session.notice = undefined;
  if (!module.realTime) session.pointed = undefined;
  if (over || !module.realTime) {
    const scene = sceneOf(session);
    const said = (module.realTime ? [] : moves).map(({ move, side, parent }) =>
      widget.words.t("announce.move", {
        side: sideName(session, side),
        move: moveLabel(session, move, parent),
      }),
    );
    announce(session, [...said, statusText(session, scene)].join(" "));
    sound(session, over ? outcomeSound(scene) : "move");
  }
  // Listeners come last, since they may do anything to the widget.
  moves.forEach(({ move, side }, index) => {
    emit(widget, "plylab-move", { move, side, ply: ply - moves.length + index + 1 });
  });
  emitChange(session);
  if (over) emit(widget, "plylab-end", { winner });
}

function outcomeSound({ winner, humans }: Scene): Sound {
  if (winner === null) return humans.length > 1 ? "draw" : "loss";
  return humans[winner] || !humans.includes(true) ? "win" : "loss";
}
