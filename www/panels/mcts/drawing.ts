// The much visited part of a Monte Carlo search's tree. A node's size shows its visits.

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit-html";
import type { Branch, Simulation } from "../../engine/types/trace.js";
import type { Words } from "../../locales/index.js";
import { pathOf, type Stage } from "./stages.js";

const HEIGHT = 200;
const MARGIN = 22;
/** Room for the play-out under the deepest node. */
const TAIL = 30;
/** In pixels, the least room for a move of the root. */
const ROOM_FOR_MOVE = 44;

interface Placed {
  branch: Branch;
  parent?: Placed;
  depth: number;
  /** From 0 to 1: the node's middle, and its share of the width. */
  x: number;
  width: number;
  isOnPath: boolean;
}

export interface TreeDrawing {
  words: Words;
  simulation: Simulation;
  stage: Stage;
  width: number;
  /** A move of the root, as a reader should see it. */
  label(move: string): string;
}

const leavesOf = ({ children }: Branch): number =>
  Math.max(
    1,
    children.reduce((sum, child) => sum + leavesOf(child), 0),
  );

/** In pixels, roughly. A Chinese character is as wide as it is high. */
const widthOf = (text: string) =>
  [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 12 : 7), 0);

/** A much visited branch gets more room, but not so much that the others vanish. */
function place(node: Placed, path: string[]): Placed[] {
  const weights = node.branch.children.map((child) => Math.sqrt(leavesOf(child)));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let left = node.x - node.width / 2;
  const below = node.branch.children.flatMap((branch, index) => {
    const width = (node.width * (weights[index] ?? 0)) / total;
    const isOnPath = node.isOnPath && branch.move === path[node.depth];
    left += width;
    return place(
      { branch, parent: node, depth: node.depth + 1, x: left - width / 2, width, isOnPath },
      path,
    );
  });
  return [node, ...below];
}

/** The root with as many of its most visited moves as can be named, and the one that is being tried. */
function fitted(root: Branch, tried: string | undefined, { width, label }: TreeDrawing): Branch {
  const room = Math.max(
    ROOM_FOR_MOVE,
    ...root.children.map(({ move }) => widthOf(label(move)) + 8),
  );
  const rank = ({ move, visits }: Branch) => (move === tried ? root.visits + 1 : visits);
  const kept = root.children.toSorted((a, b) => rank(b) - rank(a)).slice(0, width / room);
  return { ...root, children: root.children.filter((child) => kept.includes(child)) };
}

export function drawTree(drawing: TreeDrawing): TemplateResult {
  const { words, simulation, stage, width, label } = drawing;
  const { tree, winner, number, playOut } = simulation;
  const path = pathOf(simulation);
  const root = fitted(tree, path[0], drawing);
  const nodes = place({ branch: root, depth: 0, x: 0.5, width: 1, isOnPath: true }, path);
  const pitch = (HEIGHT - MARGIN - TAIL) / Math.max(2, ...nodes.map(({ depth }) => depth));
  const at = ({ x, depth }: Placed) => [x * width, MARGIN + depth * pitch] as const;
  const isLit = ({ isOnPath, depth }: Placed) => isOnPath && depth <= stage.path.length;

  // Until the result backs up, the path has the figures from before it.
  const figuresOf = ({ branch: { visits, wins, side }, isOnPath }: Placed) =>
    isOnPath && stage.phase !== "back-up"
      ? { visits: visits - 1, wins: wins - (winner === null ? 0.5 : Number(winner === side)) }
      : { visits, wins };
  const shown = nodes.filter((node) => figuresOf(node).visits > 0 || isLit(node));
  const share = (node: Placed) => Math.sqrt(figuresOf(node).visits / number);

  const edge = (node: Placed) =>
    node.parent &&
    svg`<path class="edge" ?data-lit=${isLit(node)} stroke-width=${1 + 4 * share(node)} d=${`M${at(node.parent)}L${at(node)}`} />`;
  const dot = (node: Placed): SVGTemplateResult => {
    const [[x, y], { visits, wins }] = [at(node), figuresOf(node)];
    const room = node.width * width;
    const radius = Math.max(2, Math.min(room / 2 - 1, pitch / 4, 4 + 8 * share(node)));
    const score =
      visits < 100 ? `${words.number(wins)}/${visits}` : `${Math.round((100 * wins) / visits)}%`;
    const name = node.depth === 1 ? label(node.branch.move) : "";
    const figures = node.parent
      ? room >= widthOf(score) &&
        pitch >= 28 &&
        svg`<text x=${x} y=${y + radius + 11}>${score}</text>`
      : svg`<text class="total" x=${x + radius + 6} y=${y + 4}>${words.number(visits)}</text>`;
    return svg`<circle data-side=${node.parent ? node.branch.side : nothing} ?data-lit=${isLit(node)} cx=${x} cy=${y} r=${radius} />
      ${figures || nothing}
      ${name && room >= widthOf(name) ? svg`<text class="name" x=${x} y=${y - radius - 4}>${name}</text>` : nothing}`;
  };
  const [x, y] = at(nodes.findLast(({ isOnPath }) => isOnPath) ?? (nodes[0] as Placed));
  const waves = "q6 4 0 8t0 8".repeat(Math.max(1, Math.floor((HEIGHT - y - 12) / 16)));
  const hasTail = !stage.descent && playOut.length > 0;
  return html`<svg viewBox=${`0 0 ${width} ${HEIGHT}`} height=${HEIGHT} role="img" aria-label=${words.t("mcts.tree", { count: number })}>
    ${hasTail ? svg`<path class="play-out" d=${`M${x} ${y + 6}${waves}`} />` : nothing}
    ${shown.map(edge)}${shown.map(dot)}
  </svg>`;
}
