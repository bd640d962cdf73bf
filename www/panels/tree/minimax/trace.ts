// Reads a recorded search. The record stays one flat array, and nodes are views made as needed.

import type { Side } from "../../../engine/game.js";
import type { Label, Player, Summary } from "../../../engine/types/trace.js";
import type { Timeline, Tree, TreeNode } from "../tree.js";

// The layout of `Node` in src/lab/trace/recorder.rs.
const FIELDS = { end: 0, entered: 1, returned: 2, tag: 3, score: 4, best: 5, alpha: 6, beta: 7 };
const FLAGS = { skipped: 1, final: 2, mayBeHigher: 4, mayBeLower: 8, bestIsSure: 16, chance: 32 };
const FIELDS_PER_NODE = 8;
const INFINITY = 2 ** 31 - 1;

/** Who decides at a node. */
export type Mover = Player | "chance";

/** A score, and how the true value relates to it. */
export interface Value {
  score: number;
  bound: "exact" | "upper" | "lower";
}

/** The pseudocode's variables in one call. */
export interface Variables {
  best: number;
  alpha: number;
  beta: number;
}

/** How far the search has come with a node. */
export type Stage = "waiting" | "open" | "done" | "skipped";

/** What one step does at `node`. `child` is the one that backs up, or the first to be cut. */
export type SearchEvent =
  | { kind: "start" | "enter" | "leaf" | "return"; node: TraceNode; child?: undefined }
  | { kind: "back-up" | "cut"; node: TraceNode; child: TraceNode };

export class Trace implements Tree<TraceNode>, Timeline<TraceNode> {
  readonly root: TraceNode;

  constructor(
    readonly packed: Int32Array,
    readonly summary: Summary,
  ) {
    this.root = new TraceNode(this, 0, undefined);
  }

  get depthLimit(): number {
    return this.summary.settings.depth;
  }

  get hasChance(): boolean {
    return this.summary.labels.some(({ probability }) => probability !== null);
  }

  get lastStep(): number {
    return this.root.returned;
  }

  eventAt(step: number): SearchEvent {
    let node = this.root;
    while (step > node.entered && step < node.returned) {
      const child = node.children.find((each) => each.isSkipped || step <= each.returned + 1);
      if (!child) break;
      if (child.isSkipped) return { kind: "cut", node, child };
      if (step > child.returned) return { kind: "back-up", node, child };
      node = child;
    }
    if (step === 0) return { kind: "start", node };
    return { kind: node.isLeaf ? "leaf" : step === node.entered ? "enter" : "return", node };
  }

  lineEnd(node: TraceNode, step: number): TraceNode {
    const next = node.stageAt(step) === "done" && node.bestChild;
    return next ? this.lineEnd(next, step) : node;
  }

  /** How far from 0 the scores reach. */
  get largestScore(): number {
    const { packed } = this;
    let largest = 0;
    for (let at = FIELDS.score; at < packed.length; at += FIELDS_PER_NODE) {
      const size = Math.abs(packed[at] ?? 0);
      if (size < INFINITY) largest = Math.max(largest, size);
    }
    return largest / this.summary.unit;
  }

  /** The step of the first cut after `step`. */
  nextCut(step: number): number | undefined {
    const { packed } = this;
    // Nodes are in the order of their steps.
    for (let at = 0; at < packed.length; at += FIELDS_PER_NODE) {
      const entered = packed[at + FIELDS.entered] ?? 0;
      if (entered > step && (packed[at + FIELDS.tag] ?? 0) & FLAGS.skipped) return entered;
    }
    return undefined;
  }
}

export class TraceNode implements TreeNode<TraceNode> {
  readonly depth: number;

  constructor(
    private readonly trace: Trace,
    readonly index: number,
    readonly parent: TraceNode | undefined,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /** The side to move. */
  get side(): Side {
    return ((this.#field("tag") >> 8) & 1) as Side;
  }

  /** What the side to move wants of the score. */
  get player(): Mover {
    if (this.#has("chance")) return "chance";
    const { root, summary } = this.trace;
    return (summary.settings.root === "max") === (this.side === root.side) ? "max" : "min";
  }

  get children(): TraceNode[] {
    const children = [];
    for (let index = this.index + 1; index < this.#field("end"); ) {
      const child = new TraceNode(this.trace, index, this);
      children.push(child);
      index = child.#field("end");
    }
    return children;
  }

  get bestChild(): TraceNode | undefined {
    if (this.#has("chance")) return undefined;
    return this.children.find((child) => !child.isSkipped && child.score === this.score);
  }

  /** How many nodes lie under this one. */
  get descendants(): number {
    return this.#field("end") - this.index - 1;
  }

  get isLeaf(): boolean {
    return this.descendants === 0;
  }

  get isSkipped(): boolean {
    return this.#has("skipped");
  }

  /** Whether the game is over here. */
  get isFinal(): boolean {
    return this.#has("final");
  }

  /** The name of the move that leads here. A tree of numbers has none. */
  get move(): string | undefined {
    return this.parent && this.trace.summary.moves[this.#field("tag") >>> 16];
  }

  /** What a tree of numbers calls it, if anything. */
  get name(): string {
    return this.#label?.name ?? "";
  }

  /** That of reaching it from a chance node. */
  get probability(): number | undefined {
    return (this.parent && this.#label?.probability) ?? undefined;
  }

  /** The step at which the search arrives, or at which it skips the node. */
  get entered(): number {
    return this.#field("entered");
  }

  /** The step at which the score is settled. */
  get returned(): number {
    return this.#field("returned");
  }

  get score(): number {
    return this.#score("score");
  }

  stageAt(step: number): Stage {
    if (step < this.entered) return "waiting";
    if (this.isSkipped) return "skipped";
    return step < this.returned ? "open" : "done";
  }

  /** What the node has returned by `step`, or else its best so far. */
  valueAt(step: number): Value | undefined {
    if (this.stageAt(step) === "done") {
      const bound = this.#has("mayBeLower")
        ? "upper"
        : this.#has("mayBeHigher")
          ? "lower"
          : "exact";
      return { score: this.score, bound };
    }
    const latest = this.#latestChild(step);
    // Part of a mean says nothing of the whole.
    if (!latest || this.player === "chance") return undefined;
    const direction = this.player === "max" ? "lower" : "upper";
    return { score: latest.#score("best"), bound: latest.#has("bestIsSure") ? direction : "exact" };
  }

  variablesAt(step: number): Variables {
    const latest = this.#latestChild(step);
    if (latest) {
      return {
        best: latest.#score("best"),
        alpha: latest.#score("alpha"),
        beta: latest.#score("beta"),
      };
    }
    const { alpha = -Infinity, beta = Infinity } = this.parent?.variablesAt(this.entered) ?? {};
    return { best: { max: -Infinity, min: Infinity, chance: 0 }[this.player], alpha, beta };
  }

  /** The last child to have backed up by `step`. */
  #latestChild(step: number): TraceNode | undefined {
    return this.children.findLast((child) => !child.isSkipped && child.returned < step);
  }

  get #label(): Label | undefined {
    return this.trace.summary.labels[this.#field("tag") >>> 16];
  }

  #field(name: keyof typeof FIELDS): number {
    return this.trace.packed[this.index * FIELDS_PER_NODE + FIELDS[name]] ?? 0;
  }

  #has(flag: keyof typeof FLAGS): boolean {
    return (this.#field("tag") & FLAGS[flag]) !== 0;
  }

  #score(name: keyof typeof FIELDS): number {
    const score = this.#field(name);
    return Math.abs(score) === INFINITY ? score * Infinity : score / this.trace.summary.unit;
  }
}
