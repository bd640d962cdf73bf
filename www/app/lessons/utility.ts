import { html } from "lit-html";
import code from "../../../src/ai/utility.rs?raw";
import { STORAGE } from "../storage.js";
import { box, drawing, label } from "./drawing.js";
import type { Lesson } from "./index.js";

/** The three candidates of the scenario `scoring`, term by term. */
const MOVES = { kill: [100, 100, 100, 200], hit: [100, 100, 100], heal: [150] };
const SCALE = 0.5;

const sum = (terms: number[]) => terms.reduce((total, term) => total + term, 0);

function bar(terms: number[], y: number): unknown[] {
  const part = (term: number, index: number) => {
    const x = 14 + SCALE * sum(terms.slice(0, index));
    return [
      box(term === 100 ? "first" : "second", [x, y], [SCALE * term - 2, 24]),
      label("", [x + (SCALE * term) / 2, y + 12], term),
    ];
  };
  return [terms.map(part), label("start", [20 + SCALE * sum(terms), y + 12], `= ${sum(terms)}`)];
}

export const utility: Lesson = {
  diagram: ({ t }) =>
    drawing(
      Object.entries(MOVES).map(([name, terms], index) => [
        label("note start", [14, 18 + 55 * index], t(`lesson.utility.move.${name}`)),
        bar(terms, 29 + 55 * index),
      ]),
    ),

  body: ({ figure, section, diagram, task, exercise, source }) => html`
    ${figure("scoring", html`<plylab-game unfolded game="tactics" scenario="scoring" human="none" ai="greedy" controls="restart step settings"></plylab-game>`)}
    ${section("terms")}
    ${diagram()}
    ${source("rank", "src/ai/utility.rs", code, "fn rank<")}
    ${section("weights")}
    ${task(1)}
    ${section("reply")}
    ${figure("reach", html`<plylab-game game="tactics" scenario="out-of-reach" human="none" ai="tactician greedy" level="5" controls="restart step"></plylab-game>`)}
    ${exercise((fences) => html`<plylab-game unfolded id="utility-exercise" game="gomoku" size="9" show="code" task="move" human="none" ai="bot default" level="1" controls="restart step" site="." storage=${STORAGE}>${fences}</plylab-game>`)}`,
};
