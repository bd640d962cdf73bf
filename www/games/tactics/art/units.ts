// Units: an emblem for the class, on a round piece for the first side and a square one for the second.

import { html, svg, type TemplateResult } from "lit-html";
import type { UnitLook, UnitState } from "../../../engine/types/tactics.js";
import type { Pen } from "../../shared/pen.js";
import type { Cell } from "../../shared/points.js";
import { shifted, stamp } from "./stamp.js";
import { SMALLEST_DETAILED_TILE } from "./terrain.js";

const ROUND = "M12 0a12 12 0 1 0 0 24 12 12 0 0 0 0-24z";
const SQUARE = "M3 1h18l2 2v18l-2 2H3l-2-2V3z";
const CROWN = "M3 20 1 6l6.5 5.5L12 3l4.5 8.5L23 6l-2 14z";

const EMBLEMS: Record<UnitLook, string[]> = {
  soldier: [
    "M21 3l-.6 4.6-8.4 8.4-4-4 8.4-8.4z",
    "M5.6 10.4l8 8-1.8 1.8-2.8-2.8-3.8 3.8-2.4-2.4L6.6 15l-2.8-2.8z",
  ],
  knight: [
    "M12 2l8.5 2.8v6.5c0 4.9-3.4 8.7-8.5 11.2-5.1-2.5-8.5-6.3-8.5-11.2V4.8zM12 5v14.4c3.6-2 5.8-4.7 5.8-8.1V6.9z",
  ],
  archer: [
    "M6 1.5c14 2.5 14 18.5 0 21zM7.4 4.3v15.4c8.6-3 8.6-12.4 0-15.4z",
    "M2 10.9h16V8l5.5 4-5.5 4v-2.9H2z",
  ],
  mage: [
    "M15.5 1 15 6l2 8.5H6.8L10 5z",
    "M6.3 16h11.2c3 .6 5 1.4 5 2.4 0 1.6-4.7 2.8-10.5 2.8S1.5 20 1.5 18.4c0-1 2-1.8 4.8-2.4z",
  ],
  healer: ["M8.8 3h6.4v5.8H21v6.4h-5.8V21H8.8v-5.8H3V8.8h5.8z"],
  rider: [
    "M6.5 21.5c0-4 2.5-6 5-9-2 .3-3.4 1-5.2 2.7L2.5 12.5 8 5.8l.8-4.3 3 2.7c6 .5 9 6 8.2 17.3zM9.8 7.2a1.2 1.2 0 1 0 0 2.4 1.2 1.2 0 0 0 0-2.4z",
  ],
  rogue: [
    "M.5 7.5C5 5.5 8.7 6 12 8c3.3-2 7-2.5 11.5-.5 0 6-2.2 10-6 10-2.4 0-3.8-2.7-5.5-2.7s-3.1 2.7-5.5 2.7c-3.8 0-6-4-6-10zM3.8 10.3c.6 3 3.4 4.2 6.2 2.4-1.4-2.2-3.8-2.9-6.2-2.4zm16.4 0c-2.4-.5-4.8.2-6.2 2.4 2.8 1.8 5.6.6 6.2-2.4z",
  ],
  captain: ["M4.5 2h2.6v20H4.5z", "M8.3 3.5H22L17.5 9l4.5 5.5H8.3z"],
};

const STATUS_SIGNS = {
  poison: "M12 1c4 6 8 10 8 14.5a8 8 0 0 1-16 0C4 11 8 7 12 1z",
  up: "M12 2l11 18H1z",
  down: "M12 22 1 4h22z",
};

/** How a unit is shown, where that differs from how it is. */
export interface Pose {
  at?: Cell;
  hp?: number;
  /** Its health after a move in view. */
  foreseenHp?: number;
  isSpent?: boolean;
}

export function sideColour(side: number): string {
  return side === 0 ? "first" : "second";
}

function pieceOf({ side }: UnitState): string {
  return side === 0 ? ROUND : SQUARE;
}

export function drawUnit(pen: Pen, unit: UnitState, pose: Pose = {}): void {
  const { at = unit.at, hp = unit.hp, foreseenHp = hp } = pose;
  const fill = sideColour(unit.side) + (pose.isSpent ? "-spent" : "");
  if (pen.cell < SMALLEST_DETAILED_TILE) {
    stamp(pen, at, 0.95, pieceOf(unit), { fill });
    return;
  }
  const centre = shifted(at, 0, -0.04);
  stamp(pen, shifted(at, 0, 0.01), 0.84, pieceOf(unit), { fill: "shadow" });
  stamp(pen, centre, 0.76, pieceOf(unit), { fill, stroke: "emblem", width: 2.2 });
  for (const shape of EMBLEMS[unit.look]) stamp(pen, centre, 0.56, shape, { fill: "emblem" });
  drawHealth(pen, at, hp / unit.maxHp, foreseenHp / unit.maxHp);

  if (unit.leader) {
    stamp(pen, shifted(at, -0.3, -0.34), 0.36, CROWN, { fill: "gold", stroke: "night", width: 4 });
  }
  unit.statuses.forEach(({ kind, amount }, index) => {
    const sign = kind === "poison" ? kind : amount > 0 ? "up" : "down";
    const ink = { fill: `status-${sign}`, stroke: "night", width: 5 };
    stamp(pen, shifted(at, 0.35, -0.33 + index * 0.2), 0.26, STATUS_SIGNS[sign], ink);
  });
}

function drawHealth(pen: Pen, at: Cell, share: number, foreseen: number): void {
  const width = Math.max(0.07, 2.2 / pen.cell);
  const bar = (length: number, colour: string, rim = 0) => {
    const ends = [shifted(at, -0.3, 0.39), shifted(at, -0.3 + 0.6 * length, 0.39)];
    if (length > 0) pen.line(ends, { colour, width: width + rim });
  };
  bar(1, "night", 2 / pen.cell);
  if (foreseen !== share) bar(Math.max(share, foreseen), foreseen < share ? "wound" : "#fff");
  const kept = Math.min(share, foreseen);
  bar(kept, share > 0.35 ? "health" : "gold");
}

/** The same piece, to set in text. */
export function unitIcon(unit: UnitState): TemplateResult {
  return html`<svg class="piece" data-side=${unit.side} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${pieceOf(unit)} />
    <g transform="translate(3.6 3.6) scale(.7)">${EMBLEMS[unit.look].map((shape) => svg`<path d=${shape} />`)}</g>
  </svg>`;
}
