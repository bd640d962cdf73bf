// Places the unfolded nodes. All lengths are in the figure's own units, before zoom.

import type { TreeNode } from "./tree.js";

/** The strip at the left for each row's label. */
const GUTTER = 40;
const MARGIN = 8;
/** Room under the last row, for a note. */
const FOOT = 20;
/** Between the leaves of two parents. */
const FAMILY_GAP = 10;

/** The room that a node takes, about its centre. */
export interface Metrics {
  /** From one leaf or folded node to the next. */
  pitch: number;
  /** The least width for an unfolded node, with what is written at its right. */
  innerPitch: number;
  /** How far what is written beside the last node of a stack reaches past its pitch. */
  overhang: number;
  above: number;
  below: number;
  /** Between rows. */
  gap: number;
}

export interface Spot<Node> {
  node: Node;
  x: number;
  y: number;
  parent: Spot<Node> | undefined;
  children: Spot<Node>[];
}

export interface Layout<Node> {
  /** Each before its children. */
  places: Spot<Node>[];
  width: number;
}

export function rowY({ above, below, gap }: Metrics, depth: number): number {
  return MARGIN + above + depth * (above + below + gap);
}

export function heightOf(metrics: Metrics, depth: number): number {
  return rowY(metrics, depth) + metrics.below + FOOT;
}

/** The textbook's drawing: leaves side by side, and each parent over the middle of its children. */
export function spread<Node extends TreeNode<Node>>(
  root: Node,
  isOpen: (node: Node) => boolean,
  metrics: Metrics,
): Layout<Node> {
  const places: Spot<Node>[] = [];
  let edge = GUTTER;
  const lay = (node: Node, parent?: Spot<Node>): Spot<Node> => {
    const place: Spot<Node> = { node, x: 0, y: rowY(metrics, node.depth), parent, children: [] };
    const [start, first] = [edge, places.push(place) - 1];
    if (node.isLeaf || !isOpen(node)) {
      place.x = start + metrics.pitch / 2;
      edge += metrics.pitch;
      return place;
    }
    place.children = node.children.map((child) => lay(child, place));
    place.x = ((place.children[0]?.x ?? 0) + (place.children.at(-1)?.x ?? 0)) / 2;
    const shift = Math.max(0, start + metrics.pitch / 2 + FAMILY_GAP / 2 - place.x);
    if (shift > 0) for (const each of places.slice(first)) each.x += shift;
    const isFamily = place.children.at(-1)?.children.length === 0;
    const tagEdge = place.x + metrics.innerPitch - metrics.pitch / 2;
    edge = Math.max(edge + shift + (isFamily ? FAMILY_GAP : 0), tagEdge);
    return place;
  };
  lay(root);
  return { places, width: edge };
}

/** One family in each row: the children of each node on `path`. It is as narrow as the widest. */
export function stack<Node extends TreeNode<Node>>(
  root: Node,
  path: readonly Node[],
  metrics: Metrics,
): Layout<Node> {
  const room = metrics.pitch * Math.max(...[root, ...path].map(({ children }) => children.length));
  const places: Spot<Node>[] = [];
  const lay = (node: Node, x: number, parent?: Spot<Node>): Spot<Node> => {
    const place: Spot<Node> = { node, x, y: rowY(metrics, node.depth), parent, children: [] };
    places.push(place);
    const family = path[node.depth]?.index === node.index ? node.children : [];
    const width = family.length * metrics.pitch;
    const left = Math.max(GUTTER, Math.min(GUTTER + room - width, x - width / 2));
    place.children = family.map((child, at) =>
      lay(child, left + (at + 0.5) * metrics.pitch, place),
    );
    return place;
  };
  lay(root, GUTTER + room / 2);
  return { places, width: GUTTER + room + metrics.overhang + MARGIN / 2 };
}
