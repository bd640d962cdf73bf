// A review as a graph: the first side's chance to win upwards, and the second's downwards.

import { html, type TemplateResult } from "lit-html";
import type { MoveNode } from "../../engine/game-tree.js";
import type { Words } from "../../locales/index.js";
import type { Mistake, Review } from "./review.js";

export function graph(
  { t }: Words,
  review: Review,
  mistakes: Mistake[],
  sides: string[],
  shown: MoveNode,
  goTo: (node: MoveNode) => void,
): TemplateResult {
  const { positions, moves } = review;
  const across = (ply: number) => (100 * ply) / moves.length;
  const height = (ply: number) => 100 - 100 * (review.chanceAt(ply) ?? 0.5);
  const first = positions.findLastIndex((_, ply) => review.chanceAt(ply) === undefined) + 1;
  const points = positions.map((_, ply) => `${across(ply)},${height(ply)}`).slice(first);
  const cursor = positions.indexOf(shown);
  const choose = ({ currentTarget, clientX }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const node = positions[Math.round((moves.length * (clientX - left)) / width)];
    if (node) goTo(node);
  };
  const marks = mistakes.map(
    ({ number, mark }) =>
      html`<b class="mark" data-mark=${mark} .style=${`left:${across(number)}%;top:${height(number)}%`}>${mark}</b>`,
  );
  return html`<div class="graph" role="img" aria-label=${t("coach.graph")} @click=${choose}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="even" d="M0 50H100" />
      <polygon points=${points.length > 0 ? `${across(first)},50 ${points.join(" ")} 100,50` : ""} />
      <polyline points=${points.join(" ")} />
      <path class="cursor" d=${cursor < 0 ? "" : `M${across(cursor)} 0V100`} />
    </svg>
    ${sides.map((side) => html`<span class="footnote ahead">${t("coach.sure", { side })}</span>`)}
    ${marks}
  </div>`;
}
