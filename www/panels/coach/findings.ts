// What the engine has found out about the positions of a game. The best lines, the review and the
// coach all read from here, so that none contradicts another.

import type { Side } from "../../engine/game.js";
import { childrenOf, type MoveNode } from "../../engine/game-tree.js";
import type { Candidate, Decision } from "../../engine/types/decision.js";

/** The search of the position after a move, or how the game ends there. */
export type Finding = { side: Side; decision: Decision } | { winner: Side | null };

const findings = new WeakMap<MoveNode, Finding>();

export function isJudged(node: MoveNode): boolean {
  return findings.has(node);
}

export function isEnd(node: MoveNode): boolean {
  return isJudged(node) && !decisionAt(node);
}

/** Keeps the better of two searches: one that proves a result, or else the longer. */
export function note(node: MoveNode, finding: Finding): void {
  const old = decisionAt(node);
  if ("decision" in finding) {
    const { candidates, stats } = finding.decision;
    const [isProof, wasProof] = [candidates, old?.candidates].map((each) =>
      Boolean(each?.[0]?.winIn),
    );
    const isBetter = isProof || (!wasProof && stats.nodes >= (old?.stats.nodes ?? 0));
    if (candidates.length === 0 || !isBetter) return;
  }
  findings.set(node, finding);
}

export function decisionAt(node: MoveNode): Decision | undefined {
  const finding = findings.get(node);
  return finding && "decision" in finding ? finding.decision : undefined;
}

export function sideToMove(node: MoveNode): Side | undefined {
  const finding = findings.get(node);
  return finding && "side" in finding ? finding.side : undefined;
}

/** The moves whose scores are known in a position, best first, with what is proved a move later. */
export function linesAt(node: MoveNode): Candidate[] {
  const proved = childrenOf(node).flatMap((child) => {
    const worth = worthFromAfter(child);
    return worth?.winIn ? worth : [];
  });
  const searched = (decisionAt(node)?.candidates ?? []).filter(({ bound }) => bound === "exact");
  const lines = searched.map((each) => (each.winIn ? each : (withMove(proved, each.move) ?? each)));
  const wins = proved.filter(({ move, winIn }) => (winIn ?? 0) > 0 && !withMove(lines, move));
  const rank = ({ winIn }: Candidate) => Math.sign(winIn ?? 0);
  return searched.length > 0 ? [...lines, ...wins].sort((a, b) => rank(b) - rank(a)) : [];
}

/** What a move is worth to its mover, with the play that follows. */
export function worthOf(node: MoveNode): Candidate | undefined {
  const listed = node.parent && withMove(linesAt(node.parent), node.move);
  const after = worthFromAfter(node);
  return after?.winIn && !listed?.winIn ? after : (listed ?? after);
}

function worthFromAfter(node: MoveNode): Candidate | undefined {
  const finding = findings.get(node);
  const own = { move: node.move, bound: "exact" as const, terms: [], line: [node.move] };
  if (finding && "winner" in finding) {
    const winIn = finding.winner === null ? null : finding.winner === node.side ? 1 : -1;
    return { ...own, score: 0, winIn };
  }
  const reply = finding?.decision.candidates[0];
  if (!finding || !reply) return undefined;
  const sign = finding.side === node.side ? 1 : -1;
  const winIn = reply.winIn && sign * (reply.winIn + Math.sign(reply.winIn));
  return { ...own, score: sign * reply.score, winIn, line: [node.move, ...reply.line] };
}

function withMove(candidates: Candidate[], move: string): Candidate | undefined {
  return candidates.find((each) => each.move === move);
}
