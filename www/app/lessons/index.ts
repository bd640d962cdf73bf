// The lessons, and the page that lists them. They use the element as any author would.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { PlylabGame } from "../../element/plylab-game.js";
import { sessionOf } from "../../element/widget.js";
import type { Words } from "../../locales/index.js";
import { loadMessages, TOOLS } from "../../locales/languages.js";
import { type Blocks, blocks } from "./blocks.js";
import drawingStyles from "./drawing.css?inline";
import { embedding } from "./embedding.js";
import { gomoku } from "./gomoku.js";
import { learning } from "./learning.js";
import styles from "./lessons.css?inline";
import { mcts } from "./mcts.js";
import { migrateExercises } from "./migration.js";
import { minimax } from "./minimax.js";
import { keepPlace, returnToPlace, showPart } from "./reading-place.js";
import { rules } from "./rules.js";
import { openRules } from "./rules-editor.js";
import { snake } from "./snake.js";
import { utility } from "./utility.js";
import { xiangqi } from "./xiangqi.js";

export interface Lesson {
  /** The picture that stands for the lesson in the list, and explains its idea inside. */
  diagram(words: Words): TemplateResult;
  body(blocks: Blocks): TemplateResult;
}

/** A page to read. */
export interface LessonPage {
  /** A lesson's name; empty for the list. */
  name: string;
  title: string;
  content: unknown;
  /** Notes how far it has been read, for `resume`. */
  save?(): void;
  resume?(): void;
  /** Shows an entry of the library in its exercise. */
  openWork?(id: string): Promise<void>;
}

const LESSONS = Object.entries({
  minimax,
  gomoku,
  xiangqi,
  mcts,
  snake,
  learning,
  utility,
  embedding,
  rules,
});

// The styles come inside the script, since a sheet of its own would not be tried again if it failed.
const sheet = new CSSStyleSheet();
sheet.replaceSync(drawingStyles + styles);
document.adoptedStyleSheets.push(sheet);

/** Opens a lesson, or the list if there is none of that name. */
export async function openLesson(words: Words, wanted: string): Promise<LessonPage> {
  const { language, t } = words;
  // If the migration fails, the old keys are still there for the next visit.
  await Promise.all([
    loadMessages(language, "lessons"),
    loadMessages(language, TOOLS),
    migrateExercises().catch(() => {}),
  ]);

  const index = LESSONS.findIndex(([name]) => name === wanted);
  const [name, lesson] = LESSONS[index] ?? [];
  if (!name || !lesson) return { name: "", title: t("app.lessons"), content: list(words) };
  const title = t(`lesson.${name}.title`);
  const content = html`<article class="lesson">
    <p class="eyebrow">${t("lessons.number", { number: index + 1, total: LESSONS.length })}</p>
    <h2 tabindex="-1">${title}</h2>
    <p class="summary">${t(`lesson.${name}.summary`)}</p>
    ${lesson.body(blocks(words, name, lesson))}
    <nav aria-label=${t("app.lessons")}>
      ${neighbour(words, "previous", index - 1)}${neighbour(words, "next", index + 1)}
    </nav>
  </article>`;
  return {
    name,
    title,
    content: keyed(name, content),
    save: () => keepPlace(name),
    resume: () => returnToPlace(name),
    openWork: (id) => openWork(name, id),
  };
}

async function openWork(lesson: string, id: string): Promise<void> {
  const exercise = document.getElementById(`${lesson}-exercise`);
  if (exercise instanceof PlylabGame) {
    await exercise.ready;
    sessionOf(exercise)?.panels.get("code")?.openWork?.(id);
  } else {
    await openRules(id);
  }
  await showPart(exercise);
}

function list(words: Words): TemplateResult {
  const card = ([name, { diagram }]: [string, Lesson], index: number) =>
    html`<li><a href=${`#lessons/${name}`}>
      <span class="picture" aria-hidden="true">${diagram(words)}</span>
      <b>${index + 1}. ${words.t(`lesson.${name}.title`)}</b>
      <span>${words.t(`lesson.${name}.summary`)}</span>
    </a></li>`;
  return html`<section class="lesson-list">
    <h2 tabindex="-1">${words.t("app.lessons")}</h2>
    <p class="summary">${words.t("lessons.summary")}</p>
    <ol>${LESSONS.map(card)}</ol>
  </section>`;
}

function neighbour({ t }: Words, side: "previous" | "next", index: number): unknown {
  const [name] = LESSONS[index] ?? [];
  return name
    ? html`<a class=${side} href=${`#lessons/${name}`}><small>${t(`lessons.${side}`)}</small>${t(`lesson.${name}.title`)}</a>`
    : nothing;
}
