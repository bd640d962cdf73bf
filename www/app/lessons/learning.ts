import { html } from "lit-html";
import dqn from "../../../src/ai/learning/dqn.rs?raw";
import table from "../../../src/ai/learning/q_learning.rs?raw";
import { STORAGE } from "../storage.js";
import { disc, drawing, label, line, type Point } from "./drawing.js";
import type { Lesson } from "./index.js";

const layer = (x: number, units: number) =>
  Array.from({ length: units }, (_, unit): Point => [x, 100 + 26 * (unit - (units - 1) / 2)]);

const [INPUTS, HIDDEN, OUTPUTS] = [layer(56, 4), layer(146, 6), layer(236, 3)];

const wires = (from: Point[], to: Point[]) =>
  from.flatMap((start) => to.map((end) => line("thin", start, end)));

export const learning: Lesson = {
  diagram: ({ t }) =>
    drawing(
      wires(INPUTS, HIDDEN),
      wires(HIDDEN, OUTPUTS),
      INPUTS.map((at) => disc("second", at, 8)),
      HIDDEN.map((at) => disc("", at, 8)),
      OUTPUTS.map((at) => disc("first", at, 8)),
      OUTPUTS.map(([x, y], action) => label("", [x + 36, y], `Q(${"←↑→"[action]})`)),
      label("note", [56, 30], t("lesson.learning.inputs")),
      label("note", [252, 44], t("lesson.learning.outputs")),
    ),

  body: ({ figure, section, text, diagram, task, exercise, source }) => html`
    ${figure("table-figure", html`<plylab-game unfolded game="snake" columns="10" rows="10" human="none" speed="2" show="training" controls="step" train-options='{"preset": "table"}'></plylab-game>`)}
    ${section("table")}
    ${source("q_learning", "src/ai/learning/q_learning.rs", table, "fn step(")}
    ${task(2)}
    ${section("network")}
    ${diagram()}
    ${text("steady")}
    ${source("dqn", "src/ai/learning/dqn.rs", dqn, "fn learn(")}
    ${section("senses")}
    ${figure("dqn-figure", html`<plylab-game game="snake" columns="10" rows="10" human="none" ai="dqn" controls="restart step speed"></plylab-game>`)}
    ${exercise((fences) => html`<plylab-game unfolded id="learning-exercise" game="snake" columns="10" rows="10" show="code" task="observe" human="none" ai="bot" controls="restart step speed" site="." storage=${STORAGE}>${fences}</plylab-game>`)}`,
};
