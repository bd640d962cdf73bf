import { html } from "lit-html";
import code from "../../../src/games/xiangqi/engine/quiescence.rs?raw";
import { STORAGE } from "../storage.js";
import { arrow, box, drawing, label, line } from "./drawing.js";
import type { Lesson } from "./index.js";

/** The chariot can take a pawn that the horse protects. */
const PROTECTED_PAWN = "3aka3/9/2n6/4p4/9/9/4R4/9/9/3K5 w";
/** The horse in the corner is lost, and the pawn can give one check. */
const TRAPPED_HORSE = "N4k3/r8/5P3/9/9/9/9/9/9/3AKA3 w";

/** The material after each move of the exchange. */
const SCORES = ["0", "+100", "−800"];

export const xiangqi: Lesson = {
  diagram: ({ t }) =>
    drawing(
      SCORES.map((score, ply) => {
        const y = 10 + 65 * ply;
        return [
          box(["", "first", "second faint"][ply] ?? "", [40, y], [64, 30]),
          label("", [72, y + 15], score),
          label("note start", [118, y + 15], t(`lesson.xiangqi.step.${ply}`)),
          ply > 0 ? arrow("", [72, y - 32], [72, y - 3]) : [],
        ];
      }),
      line("second faint", [12, 120], [236, 120]),
      label("note start", [242, 120], t("lesson.xiangqi.line")),
    ),

  body: ({ figure, section, text, diagram, task, exercise, source }) => html`
    ${figure("greedy", html`<plylab-game unfolded game="xiangqi" position=${PROTECTED_PAWN} notation="iccs" show="tree" tree-options='{"depth": 1, "pruning": false}' human="both" controls=""></plylab-game>`)}
    ${section("material")}
    ${section("horizon")}
    ${diagram()}
    ${section("quiet")}
    ${source("quiescence", "src/games/xiangqi/engine/quiescence.rs", code, "fn quiesce(")}
    ${figure("careful", html`<plylab-game game="xiangqi" position=${PROTECTED_PAWN} notation="iccs" level="5" seed="1" ai-options='{"depth": 1, "lines": 5}' controls="" readonly></plylab-game>`)}
    ${section("delay")}
    ${figure("trapped", html`<plylab-game unfolded game="xiangqi" position=${TRAPPED_HORSE} notation="iccs" show="tree" tree-options='{"depth": 2, "pruning": false}' human="both" controls=""></plylab-game>`)}
    ${task(0)}
    ${text("depth")}
    ${exercise((fences) => html`<plylab-game unfolded id="xiangqi-exercise" game="xiangqi" notation="iccs" show="code" task="move" human="none" ai="bot default" level="1" controls="restart step" site="." storage=${STORAGE}>${fences}</plylab-game>`)}`,
};
