// Draws a game in progress on the board.

import type { XiangqiState } from "../../engine/types/xiangqi.js";
import type { Cell } from "../shared/points.js";
import type { Scene } from "../view.js";
import {
  drawArrow,
  drawCheck,
  drawCorners,
  drawNumber,
  drawRing,
  drawStop,
  drawTarget,
} from "./art/marks.js";
import { drawPiece } from "./art/pieces.js";
import type { Canvas } from "./board.js";
import type { PieceStyle } from "./looks.js";
import { endsOf, type Pieces, pointAt } from "./points.js";

/** More arrows than these would hide the position. */
const LONGEST_LINE = 4;
const CANDIDATES_SHOWN = 3;

export interface Drawing {
  scene: Scene<XiangqiState>;
  style: PieceStyle;
  /** The pieces before the last move. */
  before: Pieces | undefined;
  selected: number | undefined;
  /** Where the selected piece can go, and which of those moves the player is warned of. */
  targets: { point: number; isRisky: boolean }[];
  obstacle: number | undefined;
}

export function checkedGeneral({ state, turn }: Scene<XiangqiState>): number | undefined {
  if (!state.check) return undefined;
  return state.board.findIndex((piece) => piece?.kind === "general" && piece.side === turn);
}

export function drawGame(canvas: Canvas, drawing: Drawing): void {
  const { pen, at } = canvas;
  const { scene, before, selected, obstacle } = drawing;
  const { explanation } = scene;
  const pointed = selected === undefined ? scene.pointed : undefined;
  // A pointed candidate is shown in place of the move that was played instead.
  if (pointed && explanation?.kind === "played" && before) canvas.drawPieces(before);
  else drawPosition(canvas, drawing);

  if (pointed) drawLine(canvas, pointed.line.length > 0 ? pointed.line : [pointed.move]);
  else if (selected !== undefined) drawChoice(canvas, selected, drawing);
  else if (canvas.progress === 1 && !scene.over) drawReasons(canvas, scene);
  if (obstacle !== undefined) drawStop(pen, at(obstacle));
  for (const cell of scene.marks) pen.square(at(pointAt(cell)), 1, { colour: "mark", width: 0.07 });
}

function drawPosition(
  { pen, at, progress, drawPieces }: Canvas,
  { scene, before, style }: Drawing,
): void {
  const { board } = scene.state;
  const last = scene.moves[scene.ply - 1];
  const general = checkedGeneral(scene);
  if (general !== undefined) pen.faded(progress, () => drawCheck(pen, at(general)));
  if (!last) {
    drawPieces(board);
    return;
  }
  const [from, to] = endsOf(last.move);
  drawCorners(pen, at(from), 0.27, "guide");
  drawCorners(pen, at(to), 0.48, "guide");
  drawPieces(board.with(to, null));

  const [mover, captured] = [board[to], before?.[to]];
  const eased = 1 - (1 - progress) ** 3;
  const [[x0, y0], [x1, y1]] = [at(from), at(to)];
  const place: Cell = [x0 + (x1 - x0) * eased, y0 + (y1 - y0) * eased];
  if (captured) pen.faded(1 - progress ** 2, () => drawPiece(pen, at(to), captured, style));
  if (mover) drawPiece(pen, place, mover, style, Math.sin(Math.PI * eased));
}

function drawChoice({ pen, at }: Canvas, selected: number, { scene, targets }: Drawing): void {
  drawRing(pen, at(selected), "guide");
  for (const { point, isRisky } of targets) {
    if (isRisky) {
      pen.disc(at(point), 0.22, "alarm");
      pen.text("!", at(point), pen.cell * 0.34, "#ffffff", 800);
    } else if (scene.state.board[point]) {
      drawTarget(pen, at(point), "guide");
    } else {
      pen.disc(at(point), 0.14, "guide");
    }
  }
}

function drawLine({ pen, at }: Canvas, line: string[]): void {
  const steps = line.slice(0, LONGEST_LINE).map((move, ply) => {
    const [from, to] = endsOf(move);
    return { from: at(from), to: at(to), colour: ply % 2 === 0 ? "guide" : "reply", ply };
  });
  for (const { from, to, colour, ply } of steps.toReversed())
    pen.faded(ply === 0 ? 0.95 : 0.7, () =>
      drawArrow(pen, from, to, colour, ply === 0 ? 0.16 : 0.11),
    );
  if (steps.length > 1)
    for (const { from, to, colour, ply } of steps) drawNumber(pen, from, to, colour, ply + 1);
}

/** What the AI's reason speaks of, and the moves that it would play. */
function drawReasons({ pen, at }: Canvas, { explanation, overlay, running }: Scene): void {
  // The best move so far changes too fast to follow while the AI is about to play.
  if (running && explanation && !["played", "hint"].includes(explanation.kind)) return;
  for (const { kind, cells } of overlay ?? explanation?.decision.overlay ?? []) {
    const places = cells.map((cell) => at(pointAt(cell)));
    const [first, second] = places;
    if (kind === "target") {
      for (const place of places) drawTarget(pen, place, "alarm");
    } else if (kind === "threat" && first && second) {
      pen.faded(0.75, () => drawArrow(pen, first, second, "alarm", 0.08));
    } else if (second) {
      const colour = kind === "pin" ? "alarm" : "reply";
      pen.faded(0.8, () => pen.line(places, { colour, width: 0.08, dash: [0, 0.17] }));
      if (kind === "pin") drawRing(pen, second, "alarm");
    }
  }
  if (!explanation || explanation.kind === "played") return;
  const { move, candidates } = explanation.decision;
  const others = candidates
    .slice(1, explanation.kind === "hint" ? 1 : CANDIDATES_SHOWN)
    .map((each) => each.move);
  for (const each of [...others, move]) {
    const [from, to] = endsOf(each);
    const isChoice = each === move;
    pen.faded(isChoice ? 0.92 : 0.45, () =>
      drawArrow(pen, at(from), at(to), "guide", isChoice ? 0.16 : 0.09),
    );
  }
}
