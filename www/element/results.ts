// A person's results against each level of a game's AI.

import { lineTo } from "../engine/game-tree.js";
import { type Session, storeOf } from "./state.js";

type Results = Record<"won" | "drawn" | "lost", number>;

const keyOf = ({ module }: Session, level: number) => `results:${module.name}:${level}`;

/** The level of the AI that one person is playing, if it has levels. */
export function opponentLevel({
  module,
  settings: { humans, agents },
}: Session): number | undefined {
  const agent = humans.includes(true) ? agents[humans.indexOf(false)] : undefined;
  return agent && module.levelled.includes(agent.name) ? agent.options.level : undefined;
}

/** A game counts against the lowest level that has played in it. */
export function countedLevel(session: Session): number | undefined {
  const last = opponentLevel(session);
  const played = session.loop.timeline.tree.players[session.settings.humans.indexOf(false)];
  return last && Math.min(last, played?.level ?? last);
}

export function resultsAt(session: Session, level: number): Results {
  const stored = Object(storeOf(session).get(keyOf(session, level)));
  const count = (name: string) => Number(stored[name]) || 0;
  return { won: count("won"), drawn: count("drawn"), lost: count("lost") };
}

/** Counts the game that has just ended, if the person and the AI each played a whole side of it. */
export function noteResult(session: Session): void {
  const { humans } = session.settings;
  const { game, node, setup } = session.loop.timeline;
  const isOwn = lineTo(node).every(({ by, side }) => by === (humans[side] ? "person" : "ai"));
  const level = countedLevel(session);
  if (!level || !isOwn || setup.options.position !== undefined) return;
  const results = resultsAt(session, level);
  results[game.winner === null ? "drawn" : humans[game.winner] ? "won" : "lost"]++;
  storeOf(session).set(keyOf(session, level), results);
}
