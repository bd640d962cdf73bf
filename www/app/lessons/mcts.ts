import { html } from "lit-html";
import code from "../../../src/ai/mcts.rs?raw";
import { STORAGE } from "../storage.js";
import { disc, drawing, label, line, type Point } from "./drawing.js";
import type { Lesson } from "./index.js";

const ROOT: Point = [160, 22];
const MOVES = [
  { x: 70, score: "6/8" },
  { x: 160, score: "1/3" },
  { x: 250, score: "0/1" },
];
/** White has an open three, which Black must answer now. */
const OPEN_THREE = "a1 h8 o15 i8 a15 j8";

export const mcts: Lesson = {
  diagram: () =>
    drawing(
      MOVES.map(({ x, score }, index) => [
        line(index === 0 ? "strong" : "", ROOT, [x, 78]),
        index === 0 ? line("strong", [x, 78], [x, 122]) : [],
        disc("first", [x, 78], 21),
        label("", [x, 78], score),
      ]),
      line("faint", [70, 122], [78, 146], [62, 154], [78, 162], [66, 174]),
      disc("second", [70, 126], 11),
      disc("", ROOT, 17),
      label("", ROOT, 12),
    ),

  body: ({ figure, section, text, diagram, task, exercise, source }) => html`
    ${figure("stepper", html`<plylab-game unfolded moves="b2 b1 a1" show="mcts" human="both" controls="undo restart"></plylab-game>`)}
    ${section("steps")}
    ${diagram()}
    ${section("bound")}
    ${source("ucb", "src/ai/mcts.rs", code, "fn select<M>(")}
    ${section("versus")}
    ${figure("blind", html`<plylab-game game="gomoku" moves=${OPEN_THREE} human="second" ai="mcts" level="3" seed="1" controls="" readonly></plylab-game>`)}
    ${figure("sighted", html`<plylab-game game="gomoku" moves=${OPEN_THREE} human="second" level="3" seed="1" controls="" readonly></plylab-game>`)}
    ${task(2)}
    ${text("weakness")}
    ${exercise((fences) => html`<plylab-game unfolded id="mcts-exercise" game="nim" show="code" task="move" human="none" ai="bot default" level="2" controls="restart step" site="." storage=${STORAGE}>${fences}</plylab-game>`)}`,
};
