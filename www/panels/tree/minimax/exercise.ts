// Compares a student's values and cuts with the recorded search, in the order of the search.

import type { Narrator } from "./narration.js";
import type { TraceNode } from "./trace.js";

/** Both are by a node's index. */
export interface Answers {
  values: Record<number, string>;
  /** How many of its children are searched, where the student has marked a cut. */
  cuts: Record<number, number>;
}

export interface Mistake {
  node: TraceNode;
  /** Whether it is about the edge above the node, or the node's value. */
  part: "cut" | "value";
  text: string;
}

/** The search rounds a mean to hundredths, and the student need not. */
const TOLERANCE = 0.0051;

export function firstMistake(
  node: TraceNode,
  answers: Answers,
  narrator: Narrator,
): Mistake | undefined {
  const { t } = narrator.words;
  const searched = answers.cuts[node.index] ?? Infinity;
  for (const [place, child] of node.children.entries()) {
    if (child.isSkipped && place === searched) break;
    if (child.isSkipped || place === searched) {
      const window = narrator.window(node, child.entered);
      const text = child.isSkipped
        ? `${t("tree.practice.missed-cut", window)} ${t(`tree.cut.${node.player}`, window)}`
        : t("tree.practice.false-cut", window);
      return { node: child, part: "cut", text };
    }
    const mistake = firstMistake(child, answers, narrator);
    if (mistake) return mistake;
  }
  const text = node.isLeaf ? undefined : valueFault(node, answers.values[node.index], narrator);
  return text ? { node, part: "value", text } : undefined;
}

function valueFault(node: TraceNode, typed = "", narrator: Narrator): string | undefined {
  const { t } = narrator.words;
  if (!typed.trim()) return t("tree.practice.blank");
  const value = numberIn(typed);
  if (Number.isNaN(value)) return t("tree.practice.no-number", { text: typed });
  if (value === node.score || Math.abs(value - node.score) <= TOLERANCE) return undefined;
  const seen = node.children.filter(({ isSkipped }) => !isSkipped);
  const values = narrator.list(seen.map(({ score }) => score));
  const rule = t(`tree.practice.rule.${node.player}`, { values });
  return seen.length < node.children.length ? `${rule} ${t("tree.practice.unseen")}` : rule;
}

/** A bound's sign is passed over, as courses differ on whether to write it. */
function numberIn(typed: string): number {
  const text = typed
    .normalize("NFKC")
    .replace(/^[\s≤≥<>=]+|\s/g, "")
    .replace(/[−–]/, "-")
    .replace(",", ".")
    .replace(/∞|inf(inity)?/i, "Infinity");
  const [part, whole = "1"] = text.split("/");
  return part ? Number(part) / Number(whole) : Number.NaN;
}

/** Whole numbers from 0 to 20, `depth` moves deep. */
export function randomTree(depth: number, width: number): string {
  if (depth === 0) return String(Math.floor(21 * Math.random()));
  return `[${Array.from({ length: width }, () => randomTree(depth - 1, width))}]`;
}
