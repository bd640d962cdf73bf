// Places the unfolded nodes. All lengths are in the figure's own units, before zoom.

import type { TreeNode } from "./trace.js";

/** The strip at the left that names each row's player. */
const GUTTER = 40;
const MARGIN = 8;
/** Room under the last row, for the reason of a cut. */
const FOOT = 20;
/** Between the leaves of two parents. */
const FAMILY_GAP = 10;

/** The room that a node takes, about its centre. */
export interface Metrics {
  /** From one leaf or folded node to the next. */
  pitch: number;
  /** The least width for an unfolded node with its α and β, and how far they push it to the left. */
  innerPitch: number;
  above: number;
  below: number;
  /** Between rows. */
  gap: number;
}

export interface Place {
  node: TreeNode;
  x: number;
  y: number;
  parent: Place | undefined;
  children: Place[];
}

export interface Layout {
  /** Each before its children. */
  places: Place[];
  width: number;
}

export function rowY({ above, below, gap }: Metrics, depth: number): number {
  return MARGIN + above + depth * (above + below + gap);
}

export function heightOf(metrics: Metrics, depth: number): number {
  return rowY(metrics, depth) + metrics.below + FOOT;
}

/** The textbook's drawing: leaves side by side, and each parent over the middle of its children. */
export function spread(root: TreeNode, isOpen: (node: TreeNode) => boolean, metrics: Metrics) {
  const places: Place[] = [];
  let edge = GUTTER;
  const lay = (node: TreeNode, parent?: Place): Place => {
    const place: Place = { node, x: 0, y: rowY(metrics, node.depth), parent, children: [] };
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
  return { places, width: edge } satisfies Layout;
}

/** One family in each row, down to `tip`'s. It stays as narrow as the widest family. */
export function stack(tip: TreeNode | undefined, root: TreeNode, metrics: Metrics): Layout {
  const families = (tip?.path ?? []).map((node) => node.children);
  const room = metrics.pitch * Math.max(root.children.length, ...families.map((f) => f.length));
  const y = rowY(metrics, 0);
  let parent: Place = { node: root, x: GUTTER + room / 2, y, parent: undefined, children: [] };
  const places = [parent];
  for (const [depth, family] of families.entries()) {
    const width = family.length * metrics.pitch;
    const left = Math.max(GUTTER, Math.min(GUTTER + room - width, parent.x - width / 2));
    parent.children = family.map((node, index) => {
      const x = left + (index + 0.5) * metrics.pitch;
      return { node, x, y: rowY(metrics, depth + 1), parent, children: [] };
    });
    places.push(...parent.children);
    const next = tip?.path[depth + 1]?.index;
    parent = parent.children.find(({ node }) => node.index === next) ?? parent;
  }
  places.sort((a, b) => a.node.index - b.node.index);
  return { places, width: GUTTER + room + MARGIN / 2 };
}
