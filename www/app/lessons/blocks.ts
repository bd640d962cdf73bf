// What a lesson is made of. Each block takes the last part of its message's key.

import { html, type TemplateResult } from "lit-html";
import type { Words } from "../../locales/index.js";
import { highlight, rustItem } from "./rust.js";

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
  return {
    say,
    text,
    section: (key: string) => html`<h3>${say(`${key}.title`)}</h3>${text(key)}`,
    figure: (key: string, game: unknown) =>
      html`<figure class="live">${game}${caption(key)}</figure>`,
    diagram: () => html`<figure class="diagram">${diagram(words)}${caption("diagram")}</figure>`,
    task: () => html`<div class="task">
      <h3>${words.t("lessons.task")}</h3>
      ${text("task")}
      <details><summary>${words.t("lessons.answer")}</summary>${text("answer")}</details>
    </div>`,
    /** The item of a Rust file whose first line holds `opening`. */
    source: (path: string, file: string, opening: string) => html`<figure class="source">
      <figcaption>${path}</figcaption>
      <pre tabindex="0" lang="en"><code>${highlight(rustItem(file, opening))}</code></pre>
    </figure>`,
  };
}

/** Lessons have two marks: `code` and *a new term*. */
function markUp(text: string): unknown[] {
  return text.split(/(`[^`]+`|\*[^*]+\*)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const inner = part.slice(1, -1);
    return part.startsWith("`") ? html`<code>${inner}</code>` : html`<dfn>${inner}</dfn>`;
  });
}
