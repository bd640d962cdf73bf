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

export function resultsAt(session: Session, level: number): Results {
  const stored = Object(storeOf(session).get(keyOf(session, level)));
  const count = (name: string) => Number(stored[name]) || 0;
  return { won: count("won"), drawn: count("drawn"), lost: count("lost") };
}

/** Counts the game that has just ended, if the person and the AI each played a whole side of it. */
export function noteResult(session: Session): void {
  const { humans } = session.settings;
  const { game, tree, node, setup } = session.loop.timeline;
  const isOwn = lineTo(node).every(({ by, side }) => by === (humans[side] ? "person" : "ai"));
  const last = opponentLevel(session);
  if (!last || !isOwn || setup.options.position !== undefined) return;
  const level = Math.min(last, tree.players[humans.indexOf(false)]?.level ?? last);
  const results = resultsAt(session, level);
  results[game.winner === null ? "drawn" : humans[game.winner] ? "won" : "lost"]++;
  storeOf(session).set(keyOf(session, level), results);
}
