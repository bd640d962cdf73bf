import { html } from "lit-html";
import code from "../../../src/ai/minimax.rs?raw";
import { STORAGE } from "../storage.js";
import { box, disc, drawing, label, line, type Point } from "./drawing.js";
import type { Lesson } from "./index.js";

const ROOT: Point = [185, 26];
const BRANCHES = [
  { x: 125, leaves: [5, 7], value: "5" },
  { x: 245, leaves: [4, "?"], value: "≤ 4" },
];

function branch({ x, leaves, value }: (typeof BRANCHES)[number], index: number): unknown[] {
  const leaf = (score: number | string, side: number) => {
    const at: Point = [x - 30 + 60 * side, 152];
    const kind = score === "?" ? "faint" : "";
    return [
      line(kind, [x, 88], at),
      box(kind, [at[0] - 14, 139], [28, 26]),
      label(kind, at, score),
    ];
  };
  return [
    line(index === 0 ? "strong" : "", ROOT, [x, 88]),
    leaves.map(leaf),
    disc("second", [x, 88], 18),
    label("", [x, 88], value),
  ];
}

export const minimax: Lesson = {
  diagram: () =>
    drawing(
      BRANCHES.map(branch),
      disc("first", ROOT, 18),
      label("", ROOT, 5),
      label("note", [40, 26], "MAX"),
      label("note", [40, 88], "MIN"),
    ),

  body: ({ figure, section, text, diagram, task, exercise, source }) => html`
    ${figure("tree", html`<plylab-game unfolded tree="[[3,12,8],[2,4,6],[14,5,2]]" tree-step="0" controls=""></plylab-game>`)}
    ${section("values")}
    ${source("minimax", "src/ai/minimax.rs", code, "fn minimax(")}
    ${section("cuts")}
    ${diagram()}
    ${text("window")}
    ${source("alpha_beta", "src/ai/minimax.rs", code, "fn alpha_beta(")}
    ${task(1)}
    ${section("bounds")}
    ${figure("corner", html`<plylab-game moves="a3" level="5" ai-options='{"textbook": true}' controls="" readonly></plylab-game>`)}
    ${exercise((fences) => html`<plylab-game unfolded id="minimax-exercise" game="tictactoe" show="code" task="value" human="both" controls="restart undo" site="." storage=${STORAGE}>${fences}</plylab-game>`)}`,
};
