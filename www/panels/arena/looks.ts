import type { TemplateResult } from "lit-html";
import { swatch } from "../chart.js";

/** Each entrant's line, which differs from the others in dash as well as in colour. */
export const LOOKS = [
  { colour: "first", width: 2 },
  { colour: "second", width: 2, dash: [6, 3] },
  { colour: "mark", width: 2, dash: [2, 2] },
  { colour: "ink", width: 2, dash: [7, 3, 2, 3] },
  { colour: "accent", width: 2, dash: [10, 3] },
  { colour: "muted", width: 2, dash: [3, 5] },
];

export function lookOf(place: number): (typeof LOOKS)[number] {
  return LOOKS[place] ?? { colour: "muted", width: 2 };
}

export function swatchOf(place: number): TemplateResult {
  return swatch(lookOf(place));
}
