// A position for the stepper, just large enough to tell the pieces apart.

import { nothing, svg } from "lit-html";
import type { XiangqiState } from "../../../engine/types/xiangqi.js";
import type { Miniature } from "../../module.js";
import type { Cell } from "../../shared/points.js";
import type { PieceStyle } from "../looks.js";
import { COLUMNS, cellOf, ROWS } from "../points.js";
import { PALACE_LINES, STRAIGHT_LINES } from "./lines.js";
import { pieceShape } from "./pieces.js";

const PITCH = 16;
const [width, height] = [COLUMNS * PITCH + 2, ROWS * PITCH + 2];

const place = ([x, y]: Cell) =>
  `${(x - (COLUMNS - 1) / 2) * PITCH} ${(y - (ROWS - 1) / 2) * PITCH}`;
const RULING = [...STRAIGHT_LINES, ...PALACE_LINES]
  .map(([from, to]) => `M${place(from)}L${place(to)}`)
  .join("");

function miniature(style: PieceStyle): Miniature {
  return {
    width,
    height,
    draw: ({ board }: XiangqiState, highlighted) => svg`<g class="picture" data-board="points">
      <rect class="ground" x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx="4" />
      <path class="ruling" d=${RULING} />
      ${board.map((piece, point) => (piece ? svg`<g transform=${`translate(${place(cellOf(point))}) scale(${PITCH / 130})`}>${pieceShape(piece, style)}</g>` : nothing))}
      ${highlighted.map((cell) => svg`<circle class="moved" r=${PITCH * 0.57} transform=${`translate(${place(cell)})`} />`)}
    </g>`,
  };
}

export const MINIATURES = { pictures: miniature("pictures"), characters: miniature("characters") };
