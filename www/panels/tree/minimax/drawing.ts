// Draws one step of a search as SVG.

import { nothing, type SVGTemplateResult, svg } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Arrangement, FigureState, Painter } from "../figure.js";
import { type Metrics, rowY, type Spot as SpotOf } from "../layout.js";
import type { NodePictures } from "../node-pictures.js";
import { pathTo, walk } from "../tree.js";
import type { Narrator } from "./narration.js";
import type { Mover, SearchEvent, Stage, Trace, TraceNode } from "./trace.js";

type Spot = SpotOf<TraceNode>;

const HEIGHT = 30;
/** About the width of a digit in a node, and in the small print beside it. */
const DIGIT = { large: 8.6, small: 6.6 };
/** The line of a value under a picture. */
const VALUE_LINE = 17;

/** A tree's sizes. */
interface Shape extends Metrics {
  /** Half the width of a leaf or a picture. */
  reach: number;
  /** A picture's value stands at its right, rather than under it. */
  isValueBeside: boolean;
}

/** A search, with its words and, if it is a game's, the pictures of its nodes. */
export interface Presentation {
  trace: Trace;
  narrator: Narrator;
  pictures: NodePictures | undefined;
}

/** All that a drawing depends on. */
interface Context extends Presentation, FigureState<TraceNode> {
  shape: Shape;
  isSpread: boolean;
  event: SearchEvent;
}

export function minimaxPainter(presentation: Presentation): Painter<TraceNode> {
  const { trace, narrator, pictures } = presentation;
  const letters = longestValue(presentation);
  return {
    title: narrator.words.t("tree.title"),
    hasLargeNodes: pictures !== undefined,
    isDetailed: pictures?.miniature !== undefined,
    metrics: (arrangement) => shapeOf(presentation, letters, arrangement),
    draw: (state) =>
      drawing({
        ...state,
        ...presentation,
        shape: shapeOf(presentation, letters, state.arrangement),
        isSpread: state.arrangement === "spread",
        event: trace.eventAt(state.step),
      }),
    isHidden: (node, step) => trace.summary.settings.hideValues && node.stageAt(step) === "waiting",
    canFold: (node, step) => node.stageAt(step) !== "skipped",
  };
}

/** In letters. A picture's value may be a bound, which adds its sign. */
function longestValue({ trace, narrator, pictures }: Presentation): number {
  if (pictures) return Math.max(3, 1 + narrator.number(-trace.largestScore).length);
  return Math.max(2, ...[...walk(trace.root)].map(({ score }) => narrator.number(score).length));
}

function shapeOf({ trace, pictures }: Presentation, letters: number, how: Arrangement): Shape {
  const tag = (letters: number) =>
    trace.summary.settings.pruning ? 12 + letters * DIGIT.small : 0;
  if (pictures) {
    const reach = pictures.width / 2;
    const isValueBeside = how === "roomy stack" && letters === 3;
    return {
      reach,
      isValueBeside,
      pitch: pictures.width + (isValueBeside ? 52 : 6),
      overhang: isValueBeside ? 10 : 0,
      innerPitch: pictures.width + 10 + tag(letters),
      above: pictures.height / 2,
      below: pictures.height / 2 + (isValueBeside ? 0 : VALUE_LINE),
      gap: how === "spread" ? 34 : 20,
    };
  }
  const reach = (letters * DIGIT.large + 11) / 2;
  return {
    reach,
    isValueBeside: false,
    pitch: how === "spread" ? 2 * reach + 5 : 2 * reach + 22,
    innerPitch: 2 * reach + 20 + tag(letters + 0.5),
    overhang: 0,
    above: HEIGHT / 2,
    below: HEIGHT / 2,
    gap: 46,
  };
}

function drawing(context: Context): SVGTemplateResult {
  const { layout, sight, event, step, trace, cursor } = context;
  const isNear = (left: number, right: number, top: number, bottom: number) =>
    right > sight.left && left < sight.right && bottom > sight.top && top < sight.bottom;
  const places = layout.places.filter(
    ({ x, y, node }) => isNear(x, x, y, y) || node.index === cursor,
  );
  const isOver = step === trace.lastStep;
  const tip = isOver
    ? trace.lineEnd(event.node, step)
    : event.kind === "back-up"
      ? event.child
      : event.node;
  const lit = new Set(pathTo(tip).map(({ index }) => index));

  // Edges of one kind are one path, and the lit ones lie on top.
  const edges = { waiting: "", skipped: "", done: "", lit: "" };
  for (const place of layout.places) {
    const { x, y, parent, node } = place;
    if (!parent || !isNear(Math.min(x, parent.x), Math.max(x, parent.x), parent.y, y)) continue;
    const stage = stageOf(context, node);
    edges[lit.has(node.index) ? "lit" : stage === "open" ? "done" : stage] += edge(
      context,
      parent,
      place,
    );
  }
  const rows = playersByRow(layout.places);
  return svg`
    <g aria-hidden="true">
      ${[...rows].map(([depth, players]) => rowLabel(context, depth, players))}
      ${Object.entries(edges).map(([kind, d]) => svg`<path class=${`edge ${kind}`} d=${d} />`)}
      ${context.isTiny ? nothing : places.map((place) => annotations(context, place))}
    </g>
    ${repeat(
      places,
      ({ node }) => node.index,
      (place) => item(context, place, rows.get(place.node.depth)?.size === 2),
    )}`;
}

function stepFor({ step, revealed }: Context, node: TraceNode): number {
  return revealed.has(node.index) ? Infinity : step;
}

function stageOf(context: Context, node: TraceNode): Stage {
  return node.stageAt(stepFor(context, node));
}

function edge({ shape, isSpread }: Context, from: Spot, to: Spot): string {
  const [top, bottom] = [from.y + shape.below, to.y - shape.above];
  if (isSpread) return `M${from.x} ${top}L${to.x} ${bottom}`;
  // Drawn from the child, so that dashes on a shared stretch do not fill each other's gaps.
  const middle = bottom - shape.gap / 2 + 1;
  const turn = Math.max(-4, Math.min(4, from.x - to.x));
  return `M${to.x} ${bottom}V${middle + 4}q0 -4 ${turn} -4H${from.x}V${top}`;
}

/** Who moves in each row, going by the nodes that have children. It may be both players. */
function playersByRow(places: readonly Spot[]): Map<number, Set<Mover>> {
  const rows = new Map<number, Set<Mover>>();
  for (const { node } of places) {
    if (!node.isLeaf)
      rows.set(node.depth, (rows.get(node.depth) ?? new Set<Mover>()).add(node.player));
  }
  return rows;
}

/** A row's one player. A stack has no room beside its nodes, so their α and β stand here too. */
function rowLabel(context: Context, depth: number, [player, other]: Set<Mover>): unknown {
  const { event, isSpread, trace, shape } = context;
  const y = rowY(shape, depth);
  const open = isSpread ? undefined : pathTo(event.node)[depth];
  const lift = !isSpread && trace.summary.settings.pruning ? 10 : -4;
  return svg`
    ${player && !other ? playerName(context, player, 4, y - lift) : nothing}
    ${open && !open.isLeaf ? window(context, open, 4, y + 9) : nothing}`;
}

function playerName({ narrator }: Context, player: Mover, x: number, y: number): SVGTemplateResult {
  return svg`<text class=${`player ${player}`} x=${x} y=${y}>${narrator.words.t(`tree.player.${player}`)}</text>`;
}

/** A node's α over its β. The one that this step changes stands out. */
function window({ trace, narrator, step, event }: Context, node: TraceNode, x: number, y: number) {
  if (!trace.summary.settings.pruning || node.stageAt(step) === "waiting") return nothing;
  const [before, now] = [node.variablesAt(step - 1), node.variablesAt(step)];
  const isCutting = event.kind === "cut" && event.node.index === node.index;
  return (["alpha", "beta"] as const).map((name, line) => {
    const look = isCutting ? "cutting" : now[name] === before[name] ? "" : "changed";
    return svg`<text class=${`window ${look}`} x=${x} y=${y - 3 + 13 * line}>${"αβ"[line]} ${narrator.number(now[name])}</text>`;
  });
}

/** What is written around a node: its α and β, the mark and the reason of a cut, a value on its way up. */
function annotations(context: Context, place: Spot): unknown {
  const { shape, isSpread, event, pictures } = context;
  const { node, x, y, parent, children } = place;
  const reach = shape.reach + (pictures ? 5 : 11);
  const isCut = parent && !parent.node.isSkipped && stageOf(context, node) === "skipped";
  const isRising = event.kind === "back-up" && event.child.index === node.index;
  return svg`
    ${isSpread && children.length > 0 && !node.isSkipped ? window(context, node, x + reach, y) : nothing}
    ${isCut ? cutMark(context, parent, place) : nothing}
    ${cutReason(context, place)}
    ${parent ? chanceLabel(context, parent, place) : nothing}
    ${node.name ? nameLabel(shape, place) : nothing}
    ${isRising && parent && isSpread ? rising(context, parent, place) : nothing}`;
}

/** The point of an edge that lies `part` of the way down, and the edge's direction there. */
function along({ shape, isSpread }: Context, from: Spot, to: Spot, part: number) {
  const [top, bottom] = [from.y + shape.below, to.y - shape.above];
  if (!isSpread) return { x: to.x, y: bottom - 4.5, angle: 90 };
  const angle = (Math.atan2(bottom - top, to.x - from.x) * 180) / Math.PI;
  return { x: from.x + (to.x - from.x) * part, y: top + (bottom - top) * part, angle };
}

/** Leaves stand too close for a name between them. */
function nameLabel({ reach, above }: Shape, { node, x, y }: Spot): SVGTemplateResult {
  const [left, top] = node.isLeaf ? [x - 5, y - above - 4] : [x - reach - 12, y + 4];
  return svg`<text class="name" x=${left} y=${top}>${node.name}</text>`;
}

function chanceLabel(context: Context, from: Spot, to: Spot): unknown {
  const text = context.narrator.chanceOf(to.node);
  const { x, y } = along(context, from, to, 0.65);
  // On the edge's outer side, where it meets neither the edge nor a neighbour's.
  const [anchor, shift] = to.x < from.x ? ["end", -5] : ["start", 5];
  return text
    ? svg`<text class="probability" text-anchor=${anchor} x=${x + shift} y=${y - 1}>${text}</text>`
    : nothing;
}

function cutMark(context: Context, from: Spot, to: Spot): SVGTemplateResult {
  const { x, y, angle } = along(context, from, to, 0.6);
  return svg`<path class="cut" d="M-1.8 -5.5v11M1.8 -5.5v11" transform=${`translate(${x} ${y}) rotate(${angle})`} />`;
}

/** Under the branches that a node has skipped, the test that cut them. */
function cutReason({ shape, step, narrator, isSpread }: Context, { node, children }: Spot) {
  const skipped = children.filter((child) => child.node.stageAt(step) === "skipped");
  const [first, last] = [skipped[0], skipped.at(-1)];
  if (!first || !last || node.isSkipped) return nothing;
  const lowest = (place: Spot): number => Math.max(place.y, ...place.children.map(lowest));
  const isPicture = shape.below > shape.above;
  const y = Math.max(...skipped.map(lowest)) + (isPicture ? shape.above : shape.below) + 14;
  const test = narrator.inequality(node);
  if (!test) return nothing;
  const worded = narrator.words.t("tree.cut.label", { test });
  const fits = worded.length * DIGIT.small <= last.x - first.x + shape.pitch + 12;
  return isSpread || isPicture
    ? svg`<text class="reason" x=${(first.x + last.x) / 2} y=${y}>${fits ? worded : test}</text>`
    : nothing;
}

function rising(context: Context, from: Spot, to: Spot): SVGTemplateResult {
  const { x, y, angle } = along(context, from, to, 0.45);
  return svg`<path class="arrow" d="M-6 0 5 -5.5v11z" transform=${`translate(${x} ${y}) rotate(${angle})`} />`;
}

/** In a row where both players move, each node names its own. */
function item(
  context: Context,
  { node, x, y, children }: Spot,
  isRowMixed: boolean,
): SVGTemplateResult {
  const { trace, pictures, narrator, shape, event, step, cursor, isTiny } = context;
  const stage = stageOf(context, node);
  const isWritten = !pictures && node.isLeaf;
  const value = isWritten
    ? ({ score: node.score, bound: "exact" } as const)
    : node.valueAt(stepFor(context, node));
  const isHidden = trace.summary.settings.hideValues && stage === "waiting";
  const text = value ? narrator.value(value) : isHidden ? "?" : "";
  const isCurrent = node.index === event.node.index && step > 0 && step < trace.lastStep;
  const isFolded = !node.isLeaf && children.length === 0 && !(pictures && stage === "waiting");
  const textAt = !pictures
    ? [0, node.isLeaf ? 5 : { max: 6.5, min: 4, chance: 5 }[node.player]]
    : shape.isValueBeside
      ? [shape.reach + 4, 5]
      : [0, shape.above + 14];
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
    ${pictures && !isTiny ? pictures.draw(node) : svg`<path class="shape" d=${outline(context, node)} />`}
    ${isRowMixed && !node.isLeaf && !isTiny ? playerName(context, node.player, -shape.reach - 2, -shape.above - 2) : nothing}
    ${isFolded ? svg`<path class="folded" d=${`M0 ${shape.below + 1}l5 5h-10z`} />` : nothing}
    ${isTiny ? nothing : svg`<text class=${shape.isValueBeside ? "value beside" : "value"} x=${textAt[0]} y=${textAt[1]}>${text}</text>`}
  </g>`;
}

/** A box for a leaf. MAX narrows upwards and MIN downwards, as their triangles do in textbooks, and chance is round. */
function outline({ shape: { reach, above }, pictures }: Context, node: TraceNode): string {
  if (node.isLeaf || pictures) return `M${-reach} ${-above}H${reach}V${above}H${-reach}z`;
  if (node.player === "chance") {
    const arc = `a${reach + 4} ${above} 0 0 0`;
    return `M${-reach - 4} 0${arc} ${2 * reach + 8} 0${arc} ${-2 * reach - 8} 0z`;
  }
  const [top, bottom] = node.player === "max" ? [reach - 1, reach + 9] : [reach + 9, reach - 1];
  return `M${-top} ${-above}H${top}L${bottom} ${above}H${-bottom}z`;
}
