// The map. Each terrain has a shape of its own as well as a colour.

import type { TacticsState, TerrainLook } from "../../../engine/types/tactics.js";
import type { Pen } from "../../shared/pen.js";
import type { Cell } from "../../shared/points.js";
import type { Sight } from "../../shared/surface.js";
import { terrainAt } from "../battle.js";
import { stamp, tileBox } from "./stamp.js";

/** Tiles of fewer CSS pixels than this are drawn in plain colour. */
export const SMALLEST_DETAILED_TILE = 14;

type Layer = [shape: string, ink: Parameters<typeof stamp>[4]];

const DETAILS: Record<TerrainLook, Layer[]> = {
  plain: [["M6 17l-1-2.4M7.5 17v-3M9 17l1-2.4", { stroke: "tuft", width: 0.8 }]],
  road: [["M6 8h1.5M15 16h2.5M17 7h.5M8 17h.5", { stroke: "pebble", width: 1.2 }]],
  forest: [
    ["M15.7 14h1.6v3.5h-1.6zM7.6 18h1.8v4H7.6z", { fill: "timber" }],
    ["M16.5 1.5 20.3 8h-1.8l3.8 6.5H10.7L14.5 8h-1.8z", { fill: "pine-far" }],
    ["M8.5 4.5 12.8 12h-2l4.4 7H1.8l4.4-7h-2z", { fill: "pine" }],
  ],
  hill: [
    ["M10 16 16.5 6.5 23 16z", { fill: "rock-shade" }],
    ["M1.5 20 9.5 4.5l9 15.5z", { fill: "rock" }],
    ["M9.5 4.5l9 15.5H11l1-5-2.5-4z", { fill: "rock-shade" }],
  ],
  marsh: [
    ["M3 17.5h9M14 10.5h7M13 20.5h5", { stroke: "puddle", width: 2.4 }],
    ["M7.5 17V9M5.5 17l-1.5-5M9.5 17l1.5-5M17 10V5M19 10l1-3.5", { stroke: "pine" }],
    ["M7.5 9.5v-3M17 5.5v-2", { stroke: "timber", width: 1.9 }],
  ],
  water: [["M4 9q2-2 4 0t4 0M12 16q2-2 4 0t4 0", { stroke: "ripple", width: 1.1 }]],
  wall: [["M1 8h22M1 16h22M12 1v7M6 8v8M18 8v8M12 16v7", { stroke: "mortar", width: 0.9 }]],
  camp: [
    ["M12 7V2l5 1.7-5 1.7", { stroke: "timber", fill: "gold" }],
    ["M12 6.5 22 20.5H2z", { stroke: "timber", fill: "tent", width: 1.6 }],
    ["M12 12l3.2 8.5H8.8z", { fill: "timber" }],
  ],
};

const PLANKS = "M4 2v20M12 2v20M20 2v20";
const PLANKS_ACROSS = "M2 4h20M2 12h20M2 20h20";

type LookAt = (dx: number, dy: number) => TerrainLook | undefined;

function eachTile(
  state: TacticsState,
  sight: Sight,
  draw: (cell: Cell, look: TerrainLook, lookAt: LookAt) => void,
): void {
  const right = Math.min(state.columns, Math.ceil(sight.x + sight.columns));
  const bottom = Math.min(state.rows, Math.ceil(sight.y + sight.rows));
  for (let y = Math.max(0, Math.floor(sight.y)); y < bottom; y++) {
    for (let x = Math.max(0, Math.floor(sight.x)); x < right; x++) {
      const lookAt: LookAt = (dx, dy) => terrainAt(state, [x + dx, y + dy])?.look;
      draw([x, y], lookAt(0, 0) ?? "plain", lookAt);
    }
  }
}

export function drawGround(pen: Pen, state: TacticsState, sight: Sight): void {
  const { context } = pen;
  const isDetailed = pen.cell >= SMALLEST_DETAILED_TILE;
  context.fillStyle = pen.colour("plain");
  context.fillRect(0, 0, state.columns * pen.cell, state.rows * pen.cell);
  eachTile(state, sight, (cell, look, lookAt) => {
    const box = tileBox(pen, cell);
    if (look !== "plain" && !isDetailed) {
      context.fillStyle = pen.colour(look);
      context.fillRect(...box);
    } else if (look !== "plain") {
      // A patch is rounded where it ends in grass on both sides of a corner.
      const radius = (dx: number, dy: number) =>
        lookAt(dx, 0) === "plain" && lookAt(0, dy) === "plain" ? pen.cell * 0.24 : 0;
      context.fillStyle = pen.colour(look);
      context.beginPath();
      context.roundRect(...box, [radius(-1, -1), radius(1, -1), radius(1, 1), radius(-1, 1)]);
      context.fill();
    }
    if (isDetailed && (cell[0] + cell[1]) % 2 === 1) {
      context.fillStyle = pen.colour("chequer");
      context.fillRect(...box);
    }
  });
}

/** Trees, rocks and the like. They stand over the zones, whose tint would wash them out. */
export function drawScenery(pen: Pen, state: TacticsState, sight: Sight): void {
  if (pen.cell < SMALLEST_DETAILED_TILE) return;
  eachTile(state, sight, (cell, look, lookAt) => {
    const [x, y] = cell;
    const spans = (dx: number, dy: number) =>
      look === "road" && lookAt(dx, dy) === "water" && lookAt(-dx, -dy) === "water";
    const isSparse = look === "plain" || look === "road";
    if (spans(0, 1)) drawBridge(pen, cell, PLANKS, "M0 1.5h24M0 22.5h24");
    else if (spans(1, 0)) drawBridge(pen, cell, PLANKS_ACROSS, "M1.5 0v24M22.5 0v24");
    else if (!isSparse || Math.imul(x * 73 + y * 151, x * 31 + y * 17 + 7) % 11 < 3) {
      for (const [shape, ink] of DETAILS[look]) stamp(pen, cell, 1, shape, ink);
    }
  });
}

function drawBridge(pen: Pen, cell: Cell, planks: string, rails: string): void {
  stamp(pen, cell, 1, planks, { stroke: "pebble" });
  stamp(pen, cell, 1, rails, { stroke: "timber", width: 2.2 });
}
