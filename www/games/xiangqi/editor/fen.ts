// A draft as FEN. The engine reads and writes only positions that could occur, and a draft need not.

import type { Side } from "../../../engine/game.js";
import type { XiangqiKind, XiangqiPiece } from "../../../engine/types/xiangqi.js";
import { COLUMNS, type Pieces, ROWS } from "../points.js";

export interface Setup {
  pieces: Pieces;
  turn: Side;
}

/** The first letter is the one written. */
const LETTERS: Record<XiangqiKind, string> = {
  general: "k",
  advisor: "a",
  elephant: "be",
  horse: "nh",
  chariot: "r",
  cannon: "c",
  pawn: "p",
};

export function writeFen({ pieces, turn }: Setup): string {
  const letters = pieces.map((piece) => {
    const letter = piece ? LETTERS[piece.kind].charAt(0) : "1";
    return piece?.side === 0 ? letter.toUpperCase() : letter;
  });
  const ranks = Array.from({ length: ROWS }, (_, y) =>
    letters.slice(y * COLUMNS, (y + 1) * COLUMNS).join(""),
  );
  return `${ranks.join("/").replace(/1+/g, (gap) => String(gap.length))} ${"wb"[turn]}`;
}

/** Undefined unless the text fills the board. Whatever else is wrong is for the engine to say. */
export function readFen(text: string): Setup | undefined {
  const [board = "", turn = ""] = text.normalize("NFKC").trim().split(/\s+/, 2);
  const ranks = board.replace(/[1-9]/g, (gap) => "1".repeat(Number(gap))).split("/");
  if (ranks.length !== ROWS || ranks.some((rank) => rank.length !== COLUMNS)) return undefined;
  const pieces = [...ranks.join("")].map((letter) => (letter === "1" ? null : pieceOf(letter)));
  if (!pieces.every((piece) => piece !== undefined)) return undefined;
  return { pieces, turn: turn.toLowerCase() === "b" ? 1 : 0 };
}

function pieceOf(letter: string): XiangqiPiece | undefined {
  const small = letter.toLowerCase();
  const kind = (Object.keys(LETTERS) as XiangqiKind[]).find((kind) =>
    LETTERS[kind].includes(small),
  );
  return kind && { kind, side: letter === small ? 1 : 0 };
}
