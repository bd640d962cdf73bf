// Draws one step of a search as SVG.

import { nothing, type SVGTemplateResult, svg } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { type Layout, type Metrics, type Place, rowY } from "./layout.js";
import type { Narrator } from "./narration.js";
import type { Tree } from "./study.js";
import type { Moment, Stage, TreeNode } from "./trace.js";
import type { Box } from "./viewport.js";

const HEIGHT = 30;
/** About the width of a digit in a node, and in the small print beside it. */
const DIGIT = { large: 8.6, small: 6.6 };
/** The line of a value under a board. */
const VALUE_LINE = 17;

/** A tree's sizes. */
export interface Shape extends Metrics {
  /** Half the width of a leaf or a board. */
  reach: number;
  /** A board's value stands at its right, rather than under it. */
  isValueBeside: boolean;
}

/** All that a drawing depends on. */
export interface Sketch {
  tree: Tree;
  narrator: Narrator;
  layout: Layout;
  shape: Shape;
  isSpread: boolean;
  step: number;
  moment: Moment;
  /** Nodes whose outcome the reader has asked to see early. */
  revealed: ReadonlySet<number>;
  /** The node that Tab stops at. */
  cursor: number;
  /** Only what is in this box is drawn. */
  sight: Box;
  /** Nodes are too small for their contents to be seen. */
  isTiny: boolean;
}

export function shapeOf(
  { trace, boards }: Tree,
  narrator: Narrator,
  how: "spread" | "stack" | "roomy stack",
): Shape {
  const tag = (letters: number) =>
    trace.summary.settings.pruning ? 12 + letters * DIGIT.small : 0;
  if (boards) {
    const reach = boards.side / 2;
    const letters = boards.position.game === "gomoku" ? 6 : 3;
    const isValueBeside = how === "roomy stack" && letters === 3;
    return {
      reach,
      isValueBeside,
      pitch: boards.side + (isValueBeside ? 34 : 6),
      innerPitch: boards.side + 10 + tag(letters),
      above: reach,
      below: reach + (isValueBeside ? 0 : VALUE_LINE),
      gap: how === "spread" ? 34 : 20,
    };
  }
  const leaves = [...trace.root.walk()].filter(({ isLeaf }) => isLeaf);
  const letters = Math.max(2, ...leaves.map(({ score }) => narrator.number(score).length));
  const reach = (letters * DIGIT.large + 11) / 2;
  return {
    reach,
    isValueBeside: false,
    pitch: how === "spread" ? 2 * reach + 5 : 2 * reach + 22,
    innerPitch: 2 * reach + 20 + tag(letters + 0.5),
    above: HEIGHT / 2,
    below: HEIGHT / 2,
    gap: 46,
  };
}

export function drawing(sketch: Sketch): SVGTemplateResult {
  const { layout, sight, shape, moment, step, tree, cursor } = sketch;
  const isNear = (left: number, right: number, top: number, bottom: number) =>
    right > sight.left && left < sight.right && bottom > sight.top && top < sight.bottom;
  const places = layout.places.filter(
    ({ x, y, node }) => isNear(x, x, y, y) || node.index === cursor,
  );
  const isOver = step === tree.trace.lastStep;
  const tip = isOver ? moment.node.lineEnd : moment.kind === "back-up" ? moment.child : moment.node;
  const lit = new Set(tip.path.map(({ index }) => index));

  // Edges of one kind are one path, and the lit ones lie on top.
  const edges = { waiting: "", skipped: "", done: "", lit: "" };
  for (const place of layout.places) {
    const { x, y, parent, node } = place;
    if (!parent || !isNear(Math.min(x, parent.x), Math.max(x, parent.x), parent.y, y)) continue;
    const stage = stageOf(sketch, node);
    edges[lit.has(node.index) ? "lit" : stage === "open" ? "done" : stage] += edge(
      sketch,
      parent,
      place,
    );
  }
  const rows = new Map(layout.places.map(({ node }) => [node.depth, node]));
  return svg`
    <g aria-hidden="true">
      ${[...rows.values()].map((node) => rowLabel(sketch, node, rowY(shape, node.depth)))}
      ${Object.entries(edges).map(([kind, d]) => svg`<path class=${`edge ${kind}`} d=${d} />`)}
      ${sketch.isTiny ? nothing : places.map((place) => annotations(sketch, place))}
    </g>
    ${repeat(
      places,
      ({ node }) => node.index,
      (place) => item(sketch, place),
    )}`;
}

function stepFor({ step, revealed }: Sketch, node: TreeNode): number {
  return revealed.has(node.index) ? Infinity : step;
}

function stageOf(sketch: Sketch, node: TreeNode): Stage {
  return node.stageAt(stepFor(sketch, node));
}

function edge({ shape, isSpread }: Sketch, from: Place, to: Place): string {
  const [top, bottom] = [from.y + shape.below, to.y - shape.above];
  if (isSpread) return `M${from.x} ${top}L${to.x} ${bottom}`;
  // Drawn from the child, so that dashes on a shared stretch do not fill each other's gaps.
  const middle = bottom - shape.gap / 2 + 1;
  const turn = Math.max(-4, Math.min(4, from.x - to.x));
  return `M${to.x} ${bottom}V${middle + 4}q0 -4 ${turn} -4H${from.x}V${top}`;
}

/** A row's player. A stack has no room beside its nodes, so their α and β stand here too. */
function rowLabel(sketch: Sketch, node: TreeNode, y: number): unknown {
  const { narrator, moment, isSpread, tree, layout } = sketch;
  const hasMover = layout.places.some(
    (each) => each.node.depth === node.depth && !each.node.isLeaf,
  );
  if (!hasMover) return nothing;
  const open = isSpread ? undefined : moment.node.path[node.depth];
  const tag = open && !open.isLeaf ? window(sketch, open, 4, y + 9) : nothing;
  const lift = !isSpread && tree.trace.summary.settings.pruning ? 10 : -4;
  return svg`<text class=${`player ${node.player}`} x="4" y=${y - lift}>${narrator.words.t(`tree.player.${node.player}`)}</text>${tag}`;
}

/** A node's α over its β. The one that this step changes stands out. */
function window({ tree, narrator, step, moment }: Sketch, node: TreeNode, x: number, y: number) {
  if (!tree.trace.summary.settings.pruning || node.stageAt(step) === "waiting") return nothing;
  const [before, now] = [node.variablesAt(step - 1), node.variablesAt(step)];
  const isCutting = moment.kind === "cut" && moment.node.index === node.index;
  return (["alpha", "beta"] as const).map((name, line) => {
    const look = isCutting ? "cutting" : now[name] === before[name] ? "" : "changed";
    return svg`<text class=${`window ${look}`} x=${x} y=${y - 3 + 13 * line}>${"αβ"[line]} ${narrator.number(now[name])}</text>`;
  });
}

/** What is written around a node: its α and β, the mark and the reason of a cut, a value on its way up. */
function annotations(sketch: Sketch, place: Place): unknown {
  const { shape, isSpread, moment, tree } = sketch;
  const { node, x, y, parent, children } = place;
  const reach = shape.reach + (tree.boards ? 5 : 11);
  const isCut = parent && !parent.node.isSkipped && stageOf(sketch, node) === "skipped";
  const isRising = moment.kind === "back-up" && moment.child.index === node.index;
  return svg`
    ${isSpread && children.length > 0 && !node.isSkipped ? window(sketch, node, x + reach, y) : nothing}
    ${isCut ? cutMark(sketch, parent, place) : nothing}
    ${cutReason(sketch, place)}
    ${isRising && parent && isSpread ? rising(sketch, parent, place) : nothing}`;
}

/** The point of an edge that lies `part` of the way down, and the edge's direction there. */
function along({ shape, isSpread }: Sketch, from: Place, to: Place, part: number) {
  const [top, bottom] = [from.y + shape.below, to.y - shape.above];
  if (!isSpread) return { x: to.x, y: bottom - 4.5, angle: 90 };
  const angle = (Math.atan2(bottom - top, to.x - from.x) * 180) / Math.PI;
  return { x: from.x + (to.x - from.x) * part, y: top + (bottom - top) * part, angle };
}

function cutMark(sketch: Sketch, from: Place, to: Place): SVGTemplateResult {
  const { x, y, angle } = along(sketch, from, to, 0.6);
  return svg`<path class="cut" d="M-1.8 -5.5v11M1.8 -5.5v11" transform=${`translate(${x} ${y}) rotate(${angle})`} />`;
}

/** Under the branches that a node has skipped, the test that cut them. */
function cutReason({ shape, step, narrator, isSpread }: Sketch, { node, children }: Place) {
  const skipped = children.filter((child) => child.node.stageAt(step) === "skipped");
  const [first, last] = [skipped[0], skipped.at(-1)];
  if (!first || !last || node.isSkipped) return nothing;
  const lowest = (place: Place): number => Math.max(place.y, ...place.children.map(lowest));
  const isBoard = shape.below > shape.above;
  const y = Math.max(...skipped.map(lowest)) + (isBoard ? shape.above : shape.below) + 14;
  const test = narrator.inequality(node);
  const worded = narrator.words.t("tree.cut.label", { test });
  const fits = worded.length * DIGIT.small <= last.x - first.x + shape.pitch + 12;
  return isSpread || isBoard
    ? svg`<text class="reason" x=${(first.x + last.x) / 2} y=${y}>${fits ? worded : test}</text>`
    : nothing;
}

function rising(sketch: Sketch, from: Place, to: Place): SVGTemplateResult {
  const { x, y, angle } = along(sketch, from, to, 0.45);
  return svg`<path class="arrow" d="M-6 0 5 -5.5v11z" transform=${`translate(${x} ${y}) rotate(${angle})`} />`;
}

function item(sketch: Sketch, { node, x, y, children }: Place): SVGTemplateResult {
  const { tree, narrator, shape, moment, step, cursor, isTiny } = sketch;
  const { boards, trace } = tree;
  const stage = stageOf(sketch, node);
  const isWritten = !boards && node.isLeaf;
  const value = isWritten
    ? ({ score: node.score, bound: "exact" } as const)
    : node.valueAt(stepFor(sketch, node));
  const isHidden = trace.summary.settings.hideValues && stage === "waiting";
  const text = value ? narrator.value(value) : isHidden ? "?" : "";
  const isCurrent = node.index === moment.node.index && step > 0 && step < trace.lastStep;
  const isFolded = !node.isLeaf && children.length === 0 && !(boards && stage === "waiting");
  const textAt = !boards
    ? [0, node.isLeaf ? 5 : node.player === "max" ? 6.5 : 4]
    : shape.isValueBeside
      ? [shape.reach + 4, 5]
      : [0, shape.reach + 14];
  return svg`<g
    class=${`node ${stage} ${isWritten ? "leaf" : node.player}`}
    role="treeitem"
    data-index=${node.index}
    tabindex=${node.index === cursor ? 0 : -1}
    aria-level=${node.depth + 1}
    aria-selected=${isCurrent}
    aria-expanded=${node.isLeaf ? nothing : children.length > 0}
    transform=${`translate(${x} ${y})`}
  >
    <title>${narrator.node(node, stage, value)}</title>
    ${boards && !isTiny ? boards.draw(node) : svg`<path class="shape" d=${outline(sketch, node)} />`}
    ${isFolded ? svg`<path class="folded" d=${`M0 ${shape.below + 1}l5 5h-10z`} />` : nothing}
    ${isTiny ? nothing : svg`<text class=${shape.isValueBeside ? "value beside" : "value"} x=${textAt[0]} y=${textAt[1]}>${text}</text>`}
  </g>`;
}

/** A box for a leaf. MAX narrows upwards and MIN downwards, as their triangles do in textbooks. */
function outline({ shape: { reach, above }, tree }: Sketch, node: TreeNode): string {
  if (node.isLeaf || tree.boards) return `M${-reach} ${-above}H${reach}V${above}H${-reach}z`;
  const [top, bottom] = node.player === "max" ? [reach - 1, reach + 9] : [reach + 9, reach - 1];
  return `M${-top} ${-above}H${top}L${bottom} ${above}H${-bottom}z`;
}
