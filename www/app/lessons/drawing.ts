// The strokes that the lessons' diagrams share. drawing.css colours them by class.

import { html, svg, type TemplateResult } from "lit-html";

export type Point = readonly [number, number];

/** Its caption says what a diagram shows, so a screen reader skips the drawing. */
export function drawing(...parts: unknown[]): TemplateResult {
  return html`<svg class="drawing" viewBox="0 0 320 180" aria-hidden="true">${parts}</svg>`;
}

export function line(kind: string, ...points: Point[]): TemplateResult {
  return svg`<polyline class=${`line ${kind}`} points=${points.join(" ")} />`;
}

export function arrow(kind: string, from: Point, [x, y]: Point): TemplateResult[] {
  const angle = Math.atan2(y - from[1], x - from[0]);
  const barb = (turn: number): Point => [
    x - 6 * Math.cos(angle + turn),
    y - 6 * Math.sin(angle + turn),
  ];
  return [line(kind, from, [x, y]), line(kind, barb(0.5), [x, y], barb(-0.5))];
}

export function disc(kind: string, [x, y]: Point, radius: number): TemplateResult {
  return svg`<circle class=${`shape ${kind}`} cx=${x} cy=${y} r=${radius} />`;
}

export function box(kind: string, [x, y]: Point, [width, height]: Point): TemplateResult {
  return svg`<rect class=${`shape ${kind}`} x=${x} y=${y} width=${width} height=${height} rx="4" />`;
}

export function label(kind: string, [x, y]: Point, text: string | number): TemplateResult {
  return svg`<text class=${kind} x=${x} y=${y}>${text}</text>`;
}
