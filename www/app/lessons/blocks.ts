// What a lesson is made of. Each block takes the last part of its message's key.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Words } from "../../locales/index.js";
import { highlight, type PythonListing, pythonListing, rustItem } from "./listings.js";
import { question } from "./question.js";

export type Blocks = ReturnType<typeof blocks>;

export function blocks(
  words: Words,
  lesson: string,
  { diagram }: { diagram(words: Words): TemplateResult },
) {
  const say = (key: string) => words.t(`lesson.${lesson}.${key}`);
  const text = (key: string) =>
    say(key)
      .split("\n")
      .map((paragraph) => html`<p>${markUp(paragraph)}</p>`);
  const caption = (key: string) => html`<figcaption>${markUp(say(key))}</figcaption>`;
  const exerciseListing = () => pythonListing(`${lesson}_exercise`, say("comment.exercise"));
  return {
    words,
    say,
    text,
    section: (key: string) => html`<h3>${say(`${key}.title`)}</h3>${text(key)}`,
    figure: (key: string, game: unknown) =>
      html`<figure class="live">${game}${caption(key)}</figure>`,
    diagram: () => html`<figure class="diagram">${diagram(words)}${caption("diagram")}</figure>`,
    /** `right` is the place of the right answer among the choices. */
    task: (right: number) => html`<div class="task">
      <h3>${words.t("lessons.task")}</h3>
      ${text("task")}
      ${question(words, say("choices").split("\n").map(markUp), right, text("answer"))}
    </div>`,
    exerciseListing,
    /** `figure` holds the fences. It needs `site` to find Python, as the app bundles the element. */
    exercise: (figure: (fences: TemplateResult) => TemplateResult) => html`<div class="exercise">
      <h3>${words.t("lessons.exercise")}</h3>
      ${text("exercise")}
      <details><summary>${words.t("lessons.solution")}</summary>${text("solution")}</details>
    </div>
    <figure class="live">${figure(fencesOf(exerciseListing()))}</figure>`,
    /** An idea in a file of python/, and then in the Rust item whose first line holds `opening`. */
    source: (name: string, path: string, file: string, opening: string) => {
      const { code } = pythonListing(name, say(`comment.${name}`));
      return html`<figure class="source">
        <pre tabindex="0"><code class="language-python">${highlight("python", code.trimEnd())}</code></pre>
        <details>
          <summary>${words.t("lessons.rust")}</summary>
          <p class="path">${path}</p>
          <pre tabindex="0" lang="en"><code class="language-rust">${highlight("rust", rustItem(file, opening))}</code></pre>
        </details>
      </figure>`;
    },
  };
}

function fencesOf({ code, glue }: PythonListing): TemplateResult {
  return html`<pre><code class="language-python">${code}</code></pre>
    ${glue ? html`<pre hidden><code class="language-python">${glue}</code></pre>` : nothing}`;
}

/** Lessons have two marks: `code` and *a new term*. */
function markUp(text: string): unknown[] {
  return text.split(/(`[^`]+`|\*[^*]+\*)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const inner = part.slice(1, -1);
    return part.startsWith("`") ? html`<code>${inner}</code>` : html`<dfn>${inner}</dfn>`;
  });
}
