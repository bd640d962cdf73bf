// What is written or drawn on the pieces and the river, as paths on a 100-unit square.
// The characters are strokes of our own, so they need no font.

import type { XiangqiKind, XiangqiPiece } from "../../../engine/types/xiangqi.js";
import type { PieceStyle } from "../looks.js";

export interface Sign {
  fill?: string;
  stroke?: string;
  /** Thin strokes in the colour of the piece's face. */
  cut?: string;
}

export const STROKE_WIDTH = 7.5;
export const CUT_WIDTH = 4.5;

const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;

const PICTURES: Record<XiangqiKind, Sign> = {
  general: {
    fill: `M22 80 12 31l22 18 16-30 16 30 22-18-10 49z${disc(12, 29, 6)}${disc(50, 16, 6)}${disc(88, 29, 6)}`,
    cut: "M18 67H82",
  },
  advisor: {
    fill: "M50 10q15 11 32 11v27q0 28-32 44Q18 76 18 48V21q17 0 32-11z",
    cut: "M37 35 63 61M63 35 37 61",
  },
  elephant: {
    fill: "M7 68V41Q7 19 29 19q10 0 16 5H66q23 0 23 25V82H74V66H55V82H40V60q-9 0-14-7l-7-2V68q0 4 5 4v9Q7 82 7 68z",
    cut: "M42 29q11 7 6 18q-5 7-12 1M22 35h.1",
  },
  horse: {
    fill: "M28 86q0-17 21-33q-7 1-12-2L24 61q-9 0-12-10L34 22 36 8 47 17Q84 19 80 86z",
    cut: "M38 33h.1M57 29Q69 42 69 66",
  },
  chariot: {
    fill: disc(50, 50, 11),
    stroke: `${disc(50, 50, 35)}M50 15V85M20 32.5 80 67.5M20 67.5 80 32.5`,
  },
  cannon: {
    fill: `M19 42 75 19l-1-3 9-4 10 24-9 4-1-3L31 69Q17 73 13 61 10 47 19 42z${disc(47, 66, 22)}M30 66 36 76 14 84 10 76z`,
    cut: `${disc(47, 66, 12)}M25.5 56A24 24 0 0 1 69 56`,
  },
  pawn: {
    fill: `${disc(50, 28, 15)}M35 41H65V50H58q1 15 15 23V83H27V73q14-8 15-23H35z`,
  },
};

const WRAP =
  "M57 12Q53 28 45 38M55 26H83Q83 52 79 61L75 61M53 42H67V57H53M53 42V78Q53 85 61 85H79Q86 85 86 75";
const WATER = "M17 17l9 8M12 40l9 8M14 84 25 62";

const STROKES = {
  帥: "M32 12 27 24M19 25H41V44H19M19 25V79H42V58H19M54 70V32H85V64Q85 70 80 70M69 11V90",
  將: "M18 19V41H34M34 12V89M12 57H34M21 57Q21 75 14 84M61 11Q56 22 46 29M59 18H83Q73 41 48 49M53 34l4 5M64 28l4 5M45 60H88M74 49V83Q74 89 64 88M53 70l6 7",
  仕: "M35 14Q28 36 14 51M27 38V87M41 44H87M64 15V80M45 80H83",
  士: "M14 43H86M50 13V80M27 80H73",
  相: "M13 35H45M30 13V88M29 37Q24 55 12 68M32 47l11 11M55 21H83V82H55zM55 41H83M55 61H83",
  象: "M42 9Q35 20 22 28M39 17H62L55 29M27 30H75V44H27zM52 30 49 44M47 45Q36 54 19 58M43 50Q60 66 54 88L44 87M49 59Q36 68 19 72M54 69Q38 81 19 86M77 53 60 62M58 58Q67 76 85 82",
  馬: "M74 14H30V57H82Q82 79 76 87L69 85M30 28.3H70M30 42.7H70M52 14V57M22 70 17 83M35 70l1 11M48 69l3 10M61 68l4 8",
  車: "M22 22H78M28 35H72V62H28zM28 48.5H72M15 76H85M50 9V92",
  炮: `M16 35 14 50M41 32 37 42M27 14V48Q27 72 13 85M28 61l11 13${WRAP}`,
  砲: `M12 24H41M28 24Q24 45 11 60M22 50H39V76H22z${WRAP}`,
  兵: "M68 13Q52 20 32 22V62M32 39H77M60 39V62M14 62H86M39 73Q33 81 22 87M61 73Q70 79 78 87",
  卒: "M48 10l3 10M20 24H80M37 34Q33 46 22 55M35 43l9 8M65 34Q62 45 54 52M64 43l13 11M14 68H86M50 59V92",
  楚: "M16 23H45M32 10V44M31 24Q26 35 15 41M34 28l10 7M54 23H85M68 10V44M67 24Q62 35 52 41M69 25Q75 36 86 41M17 54H83L77 62M51 54V83M51 69H73M32 64Q28 79 14 89M30 73Q42 88 87 88",
  河: `${WATER}M36 22H88M76 22V82Q76 88 63 87M42 39H62V63H42z`,
  漢: `${WATER}M36 20H88M49 10V32H75V10M41 43H83V55H41zM41 66H83M35 77H89M62 32V68Q58 86 35 92M63 77Q72 88 89 92`,
  界: "M26 13H74V45H26zM26 29H74M50 13V45M47 46Q34 60 13 66M53 46Q66 60 87 66M39 65Q40 82 26 90M62 65V91",
};

const CHARACTERS: Record<XiangqiKind, [red: keyof typeof STROKES, black: keyof typeof STROKES]> = {
  general: ["帥", "將"],
  advisor: ["仕", "士"],
  elephant: ["相", "象"],
  horse: ["馬", "馬"],
  chariot: ["車", "車"],
  cannon: ["炮", "砲"],
  pawn: ["兵", "卒"],
};

export const KINDS = Object.keys(CHARACTERS) as XiangqiKind[];

export function signOf({ side, kind }: XiangqiPiece, style: PieceStyle): Sign {
  return style === "pictures" ? PICTURES[kind] : { stroke: STROKES[CHARACTERS[kind][side]] };
}

const WAVES = "M-10 40q15-14 30 0t30 0 30 0 30 0M-10 64q15-14 30 0t30 0 30 0 30 0";

/** From left to right. */
export const RIVER: Record<PieceStyle, string[]> = {
  characters: [STROKES.楚, STROKES.河, STROKES.漢, STROKES.界],
  pictures: [WAVES, WAVES, WAVES, WAVES],
};
