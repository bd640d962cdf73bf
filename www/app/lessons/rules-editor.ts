// A game's rules for the reader to change, and under them what the AI then does in each position.

import { html, nothing, render } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { asPlylabError, type PlylabError } from "../../engine/error.js";
import fieldStyles from "../../games/shared/code-field.css?inline";
import type { CodeField } from "../../games/shared/code-field.js";
import type { Words } from "../../locales/index.js";
import type { Advice } from "../../panels/code/sandbox/rules.js";
import { preferences } from "../storage.js";
import styles from "./rules-editor.css?inline";

const DRAFT = "rules-lesson";
const EXAMPLE = `export default {
  name: "nim",
  start: () => ({ left: 12, turn: 0 }),
  turn: (state) => state.turn,
  moves: (state) =>
    [1, 2, 3].filter((take) => take <= state.left).map(String),
  play: (state, move) => ({
    left: state.left - Number(move),
    turn: 1 - state.turn,
  }),
  winner: (state) => 1 - state.turn,
};
`;

const editors = new WeakMap<Element, RulesEditor>();

export function rulesEditor(words: Words): unknown {
  const mount = (element: Element | undefined) => {
    if (element && !editors.has(element)) editors.set(element, new RulesEditor(element, words));
    if (element) editors.get(element)?.draw();
  };
  return html`<div class="rules-editor" ${ref(mount)}></div>`;
}

class RulesEditor {
  #field: CodeField | undefined;
  #advice: Advice[] = [];
  /** The table before the last run, to mark what has changed. */
  #before: Advice[] = [];
  #failure: PlylabError | undefined;
  #isRunning = false;

  constructor(
    private readonly element: Element,
    private readonly words: Words,
  ) {
    this.#attempt(() => this.#open());
  }

  draw(): void {
    const { t, error } = this.words;
    const restore = () => {
      // As an edit, so that Undo brings the reader's own text back.
      this.#field?.run((view) => {
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: EXAMPLE } });
        return true;
      });
      this.#run();
    };
    render(
      html`<style>${fieldStyles}${styles}</style>
        <div class="code">${this.#field?.render(t("lesson.rules.editor"))}</div>
        <p class="buttons">
          <button class="run" aria-disabled=${this.#isRunning} @click=${() => this.#run()}>${t("lesson.rules.run")}</button>
          <button @click=${restore}>${t("lesson.rules.restore")}</button>
        </p>
        <div role="alert">${this.#failure ? html`<p class="message">${error(this.#failure)}</p>` : nothing}</div>
        <ul class="strategy" aria-label=${t("lesson.rules.strategy")} aria-busy=${this.#isRunning}>${this.#advice.map((each) => this.#cell(each))}</ul>`,
      this.element as HTMLElement,
    );
  }

  #cell(advice: Advice): unknown {
    const { t } = this.words;
    const name = ({ state }: Advice) => Object.values(state).join(" ");
    const text = ({ move, winIn }: Advice) =>
      (winIn ?? 0) < 0
        ? t("lesson.rules.loses")
        : t(winIn ? "lesson.rules.wins" : "lesson.rules.plays", { move });
    const earlier = this.#before.find((each) => name(each) === name(advice));
    const hasChanged = earlier !== undefined && text(earlier) !== text(advice);
    return html`<li ?data-lost=${(advice.winIn ?? 0) < 0} ?data-changed=${hasChanged}><b>${name(advice)}</b> ${text(advice)}</li>`;
  }

  async #open(): Promise<void> {
    const [{ CodeField }, { syntaxOf }] = await Promise.all([
      import("../../games/shared/code-field.js"),
      import("../../panels/code/syntax.js"),
    ]);
    const draft = preferences.get(DRAFT);
    const field = new CodeField(typeof draft === "string" ? draft : EXAMPLE, () =>
      preferences.set(DRAFT, field.text),
    );
    field.language = syntaxOf("javascript", () => this.#run());
    this.#field = field;
    await this.#solve();
  }

  #run(): void {
    this.#attempt(() => (this.#field ? this.#solve() : this.#open()));
  }

  async #solve(): Promise<void> {
    const { solve } = await import("../../panels/code/solve.js");
    const advice = await solve(
      this.#field?.text ?? "",
      this.words.language,
      new URL(".", location.href),
    );
    [this.#before, this.#advice] = [this.#advice, advice];
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    if (this.#isRunning) return;
    [this.#isRunning, this.#failure] = [true, undefined];
    this.draw();
    await work().catch((thrown: unknown) => {
      this.#failure = asPlylabError(thrown);
    });
    this.#isRunning = false;
    this.draw();
  }
}
