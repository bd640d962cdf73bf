import { html } from "lit-html";
import { box, drawing, label } from "./drawing.js";
import type { Lesson } from "./index.js";
import { rulesEditor } from "./rules-editor.js";

const HEAPS = Array.from({ length: 9 }, (_, sticks) => sticks);

export const rules: Lesson = {
  diagram: ({ t }) =>
    drawing(
      HEAPS.map((sticks) => {
        const x = 9 + 34 * sticks;
        const isLost = sticks % 4 === 0;
        return [
          box(isLost ? "second" : "first", [x, 62], [30, 34]),
          label("", [x + 15, 79], sticks),
          label("note", [x + 15, 114], isLost ? "✕" : `−${sticks % 4}`),
        ];
      }),
      label("note", [160, 40], t("lesson.rules.left")),
    ),

  body: ({ figure, section, text, diagram, task, words }) => html`
    ${figure("nim", html`<plylab-game game="nim" level="5"></plylab-game>`)}
    ${section("functions")}
    <figure class="live">${rulesEditor(words)}</figure>
    ${section("pattern")}
    ${diagram()}
    ${task(1)}
    ${section("page")}
    ${text("more")}`,
};
