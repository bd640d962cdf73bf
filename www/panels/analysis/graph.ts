// A review as a graph: the first side's advantage upwards, the second's downwards.

import { html, type TemplateResult } from "lit-html";
import type { Analysis } from "../../games/module.js";
import type { Words } from "../../locales/index.js";
import type { Review } from "./review.js";

/** From 0, the first side's forced win, to 100, the second's. */
function heightAt(review: Review, ply: number, clearLead: number): number {
  const winner = review.winnerAt(ply);
  if (winner !== undefined) return 100 * winner;
  const lead = (review.best[ply]?.score ?? 0) * (review.moves[ply]?.side === 0 ? 1 : -1);
  return 50 - 45 * Math.tanh(lead / clearLead);
}

export function graph(
  { t }: Words,
  review: Review,
  { sides, ...analysis }: Analysis & { sides: string[] },
  ply: number | undefined,
  seek: (ply: number) => void,
): TemplateResult {
  const { clearLead } = analysis;
  const { length } = review.moves;
  const across = (ply: number) => (100 * ply) / length;
  const plies = Array.from({ length: review.done + 1 }, (_, index) => length - review.done + index);
  const points = plies.map(
    (each) => `${across(each)},${heightAt(review, Math.min(each, length - 1), clearLead)}`,
  );
  const marked = [
    ...review.mistakes(analysis).map(({ ply }) => ply),
    review.losingMove ?? [],
  ].flat();
  const choose = ({ currentTarget, clientX }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    seek(Math.max(0, Math.round((length * (clientX - left)) / width)));
  };
  return html`<div class="graph" role="img" aria-label=${t("analysis.graph")} @click=${choose}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="even" d="M0 50H100" />
      <polygon points=${`${across(length - review.done)},50 ${points.join(" ")} 100,50`} />
      <polyline points=${points.join(" ")} />
      <path class="cursor" d=${ply === undefined ? "" : `M${across(ply)} 0V100`} />
    </svg>
    ${sides.map((side) => html`<span class="footnote ahead">${t("analysis.ahead", { side })}</span>`)}
    ${marked.map((lost) => html`<b class="lost" .style=${`left:${across(lost + 1)}%;top:${heightAt(review, lost + 1, clearLead)}%`}>?</b>`)}
  </div>`;
}
