// What there is to show, worked out from the state. Nothing here changes it.

import type { MoveNode } from "../engine/game-tree.js";
import type { StandIn } from "../games/panel.js";
import type { Scene } from "../games/view.js";
import { isSwitching, type Session } from "./state.js";

const PANELS_OF_REASONS = ["reasons", "training", "network", "terms"];

export interface Board {
  scene: Scene;
  standIn: StandIn | undefined;
}

export function sceneOf({ widget, loop, settings, panels, pointed, printed }: Session): Scene {
  const { game, state, tree, entries, ply } = loop.timeline;
  const { show, controls, readonly, humans, speed, marks, coords } = settings;
  const hasReasons =
    show.some((name) => PANELS_OF_REASONS.includes(name)) || loop.explanation?.kind === "hint";
  const scene: Scene = {
    game,
    state,
    tree,
    moves: entries,
    ply,
    turn: game.turn,
    over: game.over || loop.isStalled,
    winner: game.winner,
    humans,
    readonly,
    interactive: loop.isHumansTurn && !readonly && !isSwitching(widget),
    running: loop.running,
    speed,
    explanation: hasReasons ? (loop.explanation ?? printed) : undefined,
    pointed: undefined,
    marks,
    coords,
    bare: show.length === 0 && controls.length === 0,
  };
  for (const panel of panels.values()) Object.assign(scene, panel.annotate?.(scene));
  scene.pointed = scene.explanation?.decision.candidates.find(({ move }) => move === pointed);
  return scene;
}

/** What the board shows: the game, unless a panel has another position stand in for it. */
export function boardOf(session: Session, scene = sceneOf(session)): Board {
  const [standIn] = [...session.panels.values()].flatMap((panel) => panel.standIn?.(scene) ?? []);
  return { scene: { ...scene, ...standIn?.scene, isStandIn: standIn !== undefined }, standIn };
}

export function sideName({ widget, module }: Session, side: number | null): string {
  return widget.words.t(`${module.name}.side.${side}`);
}

export function moveLabel(
  { view, loop: { timeline } }: Session,
  move: string,
  from: MoveNode | string = timeline.node,
  line: readonly string[] = [],
): string {
  return view?.moveLabel?.(move, { game: timeline.game, from, line }) ?? move;
}

/** Whose turn it is, and then the result. */
export function statusText(session: Session, scene: Scene): string {
  const { over, winner, turn, running, interactive } = scene;
  // A result stands, whoever takes a side later.
  const humans = session.loop.timeline.node.ending?.humans ?? scene.humans;
  const side = over ? winner : turn;
  const hasOnePerson = humans[0] !== humans[1] && !scene.readonly;
  const isNew =
    scene.moves.length === 0 && session.module.analysis && session.settings.show.includes("help");

  let key = "status.to-move";
  if (side === null) key = "status.draw";
  else if (over && hasOnePerson) key = humans[side] ? "status.you-win" : "status.ai-wins";
  else if (over) key = "status.wins";
  else if (interactive && hasOnePerson) key = isNew ? "status.first-move" : "status.your-turn";
  else if (!humans[side] && running) key = "status.thinking";
  const { view, widget } = session;
  return view?.status?.(scene) ?? widget.words.t(key, { side: sideName(session, side) });
}
