import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import code from "../../../src/game.rs?raw";
import { ATTRIBUTES } from "../../element/attributes.js";
import { STORAGE } from "../storage.js";
import { arrow, box, disc, drawing, label, line } from "./drawing.js";
import type { Lesson } from "./index.js";
import type { PythonListing } from "./listings.js";

const TAG = `<plylab-game game="gomoku" size="9"
  moves="e5 f6" level="3"></plylab-game>`;

/** Gives the figure the typed tag's own attributes, and nothing else that was typed. */
function follow(editor: Element | EventTarget | null | undefined): void {
  if (!(editor instanceof HTMLTextAreaElement)) return;
  const typed = new DOMParser()
    .parseFromString(editor.value, "text/html")
    .querySelector("plylab-game");
  const figure = editor.nextElementSibling;
  if (!typed || !figure) return;
  for (const name of ATTRIBUTES) {
    const usual = name === "theme" ? document.documentElement.dataset.theme : undefined;
    const value = typed.getAttribute(name) ?? usual;
    if (value === undefined) figure.removeAttribute(name);
    else figure.setAttribute(name, value);
  }
}

function scriptTag(): string {
  return `<script type="module" src="${new URL("plylab.js", location.href)}"></script>`;
}

/** What an author writes to get this lesson's exercise. */
function exerciseMarkup({ code, glue }: PythonListing): string {
  return `<plylab-game id="embedding-exercise" show="code" task="winner"
  human="both" controls="restart undo">
<pre><code class="language-python">
${code}</code></pre>
<pre hidden><code class="language-python">
${glue}</code></pre>
</plylab-game>`;
}

const writing = (y: number, length: number) => line("writing", [172, y], [172 + length, y]);

export const embedding: Lesson = {
  diagram: () =>
    drawing(
      box("second", [8, 74], [114, 32]),
      label("mono", [65, 90], "<plylab-game>"),
      arrow("strong", [128, 90], [150, 90]),
      box("", [156, 8], [152, 164]),
      [writing(26, 70), writing(40, 120), writing(146, 120), writing(158, 84)],
      box("ground", [194, 55], [76, 76]),
      [81, 105].map((y) => line("", [199, y], [265, y])),
      [220, 244].map((x) => line("", [x, 60], [x, 126])),
      disc("second", [232, 93], 8),
      line("strong", [202, 63], [214, 75]),
      line("strong", [214, 63], [202, 75]),
    ),

  body: ({ say, figure, section, text, diagram, task, exercise, exerciseListing, source }) => html`
    ${figure(
      "editor",
      html`<textarea
          rows="3"
          spellcheck="false"
          autocapitalize="off"
          aria-label=${say("editor.label")}
          .defaultValue=${TAG}
          @input=${({ target }: Event) => follow(target)}
          ${ref(follow)}
        ></textarea><plylab-game></plylab-game>`,
    )}
    ${section("lines")}
    <figure class="source"><pre tabindex="0"><code>${scriptTag()}${"\n"}${TAG}</code></pre></figure>
    ${diagram()}
    ${section("attributes")}
    ${task(0)}
    ${section("links")}
    ${section("code")}
    <figure class="source markup"><pre tabindex="0"><code>${exerciseMarkup(exerciseListing())}</code></pre></figure>
    ${exercise((fences) => html`<plylab-game unfolded id="embedding-exercise" show="code" task="winner" human="both" controls="restart undo" site="." storage=${STORAGE}>${fences}</plylab-game>`)}
    ${section("own")}
    ${source("sticks", "src/game.rs", code, "trait Game")}
    ${text("next")}`,
};
