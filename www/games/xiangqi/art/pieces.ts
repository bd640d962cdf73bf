// A piece, on a canvas and as SVG. Red's are light and Black's dark, so colour is not all that tells.

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit-html";
import type { XiangqiPiece } from "../../../engine/types/xiangqi.js";
import type { Pen } from "../../shared/pen.js";
import type { Cell } from "../../shared/points.js";
import type { PieceStyle } from "../looks.js";
import { CUT_WIDTH, type Sign, STROKE_WIDTH, signOf } from "./signs.js";

export const RADIUS = 0.46;
/** The side of a sign's square, in cells. */
const SIGN_SIZE = 0.62;
const PAINTS = [
  { lit: "#fffdf6", face: "#fbefd5", edge: "#b99a63", ink: "#b81f17" },
  { lit: "#454b57", face: "#262a32", edge: "#0d0f13", ink: "#f7efdc" },
] as const;

const paths = new Map<string, Path2D>();

function pathOf(outline: string): Path2D {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

/** `size` is the side of its square, in cells. */
export function drawSign(
  pen: Pen,
  centre: Cell,
  size: number,
  sign: Sign,
  ink: string,
  face = "",
): void {
  const { context } = pen;
  context.save();
  context.translate(...pen.at(centre));
  context.scale((size * pen.cell) / 100, (size * pen.cell) / 100);
  context.translate(-50, -50);
  context.lineCap = context.lineJoin = "round";
  context.setLineDash([]);
  context.fillStyle = context.strokeStyle = pen.colour(ink);
  context.lineWidth = STROKE_WIDTH;
  if (sign.fill) context.fill(pathOf(sign.fill));
  if (sign.stroke) context.stroke(pathOf(sign.stroke));
  context.strokeStyle = face;
  context.lineWidth = CUT_WIDTH;
  if (sign.cut) context.stroke(pathOf(sign.cut));
  context.restore();
}

/** `lift` runs from 0, on the board, to 1, in the hand. */
export function drawPiece(
  pen: Pen,
  [x, y]: Cell,
  piece: XiangqiPiece,
  style: PieceStyle,
  lift = 0,
): void {
  const { lit, face, edge, ink } = PAINTS[piece.side];
  const scale = 1 + 0.12 * lift;
  const radius = RADIUS * scale;
  const shading = pen.context.createLinearGradient(
    ...pen.at([x, y - radius]),
    ...pen.at([x, y + radius / 3]),
  );
  shading.addColorStop(0, lit);
  shading.addColorStop(1, face);
  pen.disc([x + 0.015, y + 0.05 + 0.07 * lift], radius, "#00000038");
  pen.disc([x, y], radius, edge);
  pen.disc([x, y - 0.008], radius - 0.022, shading);
  pen.faded(0.55, () => pen.ring([x, y - 0.008], radius - 0.07, { colour: ink, width: 0.018 }));
  drawSign(pen, [x, y - 0.008], SIGN_SIZE * scale, signOf(piece, style), ink, face);
}

/** On a square of 130 units about the origin. It is plainer than on the board, to read when small. */
export function pieceShape(piece: XiangqiPiece, style: PieceStyle): SVGTemplateResult {
  const { face, ink } = PAINTS[piece.side];
  const { fill, stroke, cut } = signOf(piece, style);
  return svg`<circle r="62" fill=${face} stroke=${piece.side === 0 ? ink : "#8a8f99"} stroke-width="4" />
    <g transform="translate(-50 -50)" fill="none" stroke-linecap="round" stroke-linejoin="round">
      ${fill ? svg`<path d=${fill} fill=${ink} />` : nothing}
      ${stroke ? svg`<path d=${stroke} stroke=${ink} stroke-width=${STROKE_WIDTH} />` : nothing}
      ${cut ? svg`<path d=${cut} stroke=${face} stroke-width=${CUT_WIDTH} />` : nothing}
    </g>`;
}

export function pieceIcon(piece: XiangqiPiece, style: PieceStyle): TemplateResult {
  return html`<svg class="piece-icon" viewBox="-65 -65 130 130" aria-hidden="true">${pieceShape(piece, style)}</svg>`;
}
