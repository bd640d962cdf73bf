// What the engine makes of one move, beside the best.

import type { MoveNode } from "../../engine/game-tree.js";
import type { Candidate } from "../../engine/types/decision.js";
import { chanceOf, chanceText } from "../../games/shared/scores.js";
import type { PanelHost } from "../panel.js";
import { sentenceOf } from "../sentence.js";
import { decisionAt, isEnd, linesAt, sideToMove, worthOf } from "./findings.js";

/** Two searches of one position may differ by this much in the chance to win. */
const LEAST_COST = 0.08;

export interface Verdict {
  node: MoveNode;
  best: Candidate;
  worth: Candidate;
  /** How much of the chance to win the move gives away. */
  cost: number;
}

/** Undefined until the positions before and after the move have been judged. */
export function verdictOn(node: MoveNode, scale: number | undefined): Verdict | undefined {
  const [best, worth] = [node.parent && linesAt(node.parent)[0], worthOf(node)];
  if (!best || !worth) return undefined;
  return { node, best, worth, cost: Math.max(0, chanceOf(best, scale) - chanceOf(worth, scale)) };
}

export const wins = ({ winIn }: Candidate) => (winIn ?? 0) > 0;
export const loses = ({ winIn }: Candidate) => (winIn ?? 0) < 0;

function kindOf({ node, best, worth, cost }: Verdict, scale: number | undefined): string {
  if (isEnd(node)) return wins(worth) ? "wins-now" : loses(worth) ? "loses-now" : "draws-now";
  if (wins(worth)) return "wins";
  if (loses(best)) return "lost-already";
  if (loses(worth)) return "loses";
  if (wins(best)) return "slips";
  if (cost >= LEAST_COST) return "costs";
  return scale ? "sound" : "draws";
}

/** One sentence on the move, and one on what the reply does. `position` is where it is played. */
export function verdictText(
  host: Pick<PanelHost, "words" | "module" | "moveLabel">,
  verdict: Verdict,
  position: string,
  scale: number | undefined,
): { sentence: string; reply?: string } {
  const { words } = host;
  const { node, best, worth } = verdict;
  const decision = decisionAt(node);
  const [, answer = decision?.move ?? ""] = worth.line;
  const reply = answer && host.moveLabel(answer, position, [node.move]);
  const sentence = words.t(`coach.verdict.${kindOf(verdict, scale)}`, {
    move: host.moveLabel(node.move, position),
    reply,
    count: Math.ceil(Math.abs(worth.winIn ?? 0) / 2),
    before: chanceText(best, words, scale),
    after: chanceText(worth, words, scale),
  });
  if (decision?.move !== answer || wins(worth)) return { sentence };
  const side = words.t(`${host.module.name}.side.${sideToMove(node)}`);
  const reason = sentenceOf(host, decision, position, [node.move]);
  return { sentence, reply: words.t("coach.reply", { side, reason }) };
}
