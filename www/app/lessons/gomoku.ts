import { html } from "lit-html";
import code from "../../../src/games/gomoku/shape.rs?raw";
import { STORAGE } from "../storage.js";
import { disc, drawing, label, line, type Point } from "./drawing.js";
import type { Lesson } from "./index.js";

/** `x` is black, `o` is white, and `*` is a point that black threatens to take. */
const SHAPES = { "open-three": ".*xxx*.", four: "oxxxx*.", "open-four": "*xxxx*." };

function row([, points]: [string, string], index: number): unknown[] {
  const y = 44 + 56 * index;
  const point = (mark: string, column: number) => {
    const at: Point = [70 + 30 * column, y];
    if (mark === ".") return disc("dot", at, 2);
    return mark === "*" ? disc("target", at, 6) : disc(mark === "x" ? "black" : "white", at, 12);
  };
  return [line("", [52, y], [268, y]), [...points].map(point)];
}

export const gomoku: Lesson = {
  diagram: ({ t }) =>
    drawing(
      Object.entries(SHAPES).map(row),
      Object.keys(SHAPES).map((name, index) =>
        label("note", [160, 20 + 56 * index], t(`lesson.gomoku.shape.${name}`)),
      ),
    ),

  body: ({ figure, section, text, diagram, task, exercise, source }) => html`
    ${figure("block", html`<plylab-game game="gomoku" size="11" moves="f6 g7 g6 e7 e6" level="3" seed="1"></plylab-game>`)}
    ${section("horizon")}
    ${diagram()}
    ${section("patterns")}
    ${source("shape", "src/games/gomoku/shape.rs", code, "fn shape(")}
    ${section("threats")}
    ${figure("puzzle", html`<plylab-game game="gomoku" size="11" moves="d6 c6 e6 d5 f6 h9 g7 d8 g8 i5" level="5" seed="1"></plylab-game>`)}
    ${task(2)}
    ${text("depth")}
    ${exercise((fences) => html`<plylab-game unfolded id="gomoku-exercise" game="gomoku" size="9" show="code" task="winner" human="both" controls="restart undo" site="." storage=${STORAGE}>${fences}</plylab-game>`)}`,
};
