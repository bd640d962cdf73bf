// A game's rules for the reader to change, and under them what the AI then does in each position.

import { html, nothing, render } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { asPlylabError, type PlylabError } from "../../engine/error.js";
import fieldStyles from "../../games/shared/code-field.css?inline";
import type { CodeField } from "../../games/shared/code-field.js";
import { draftFailure, draftList } from "../../games/shared/draft-list.js";
import { Draft } from "../../library/draft.js";
import type { Words } from "../../locales/index.js";
import type { Advice } from "../../panels/code/sandbox/rules.js";
import { STORAGE } from "../storage.js";
import styles from "./rules-editor.css?inline";

const ID = "rules-exercise";
const EXAMPLE = `export default {
  name: "nim",
  start: () => ({ left: 12, turn: 0 }),
  turn: (state) => state.turn,
  moves: (state) =>
    [1, 2, 3]
      .filter((n) => n <= state.left)
      .map(String),
  play: (state, move) => ({
    left: state.left - Number(move),
    turn: 1 - state.turn,
  }),
  winner: (state) => 1 - state.turn,
};
`;

/** The last one made. It holds its draft until the next takes its place. */
let shown: RulesEditor | undefined;

export function rulesEditor(words: Words): unknown {
  const mount = (element: Element | undefined) => {
    if (!element || element === shown?.element) return;
    shown?.dispose();
    shown = new RulesEditor(element, words);
  };
  shown?.draw();
  return html`<div id=${ID} class="rules-editor" ${ref(mount)}></div>`;
}

export function openRules(id: string): Promise<void> | undefined {
  return shown?.openWork(id);
}

class RulesEditor {
  readonly #draft: Draft;
  #field: CodeField | undefined;
  /** The draft's, as last run. */
  #generation = 0;
  #advice: Advice[] = [];
  /** The table before the last run, to mark what has changed. */
  #before: Advice[] = [];
  #failure: PlylabError | undefined;
  /** Ends the run that is going on. */
  #running: AbortController | undefined;

  constructor(
    readonly element: Element,
    private readonly words: Words,
  ) {
    const attributes: Record<string, string> = { storage: STORAGE, id: ID };
    this.#draft = new Draft(
      { figure: ID, attribute: (name) => attributes[name], update: () => this.#follow() },
      {
        kind: "bot",
        game: "nim",
        version1Key: "preference:rules-lesson",
        variant: { language: "javascript", task: "rules" },
        describe: () => ({ title: words.t("lesson.rules.title") }),
      },
    );
    this.#run();
  }

  async openWork(id: string): Promise<void> {
    await this.#draft.open(id);
    await this.#showDraft();
  }

  dispose(): void {
    this.#running?.abort();
    this.#draft.dispose();
    this.#field?.dispose();
  }

  draw(): void {
    const { t, error } = this.words;

    render(
      html`<style>${fieldStyles}${styles}</style>
        <div class="code">${this.#field?.render(t("lesson.rules.editor"))}</div>
        <p class="buttons">
          <button class="run"  @click=${() => this.#run()}>${t("lesson.rules.run")}</button>
          <button @click=${() => this.#draft.take(undefined)}>${t("lesson.rules.restore")}</button>
          ${this.#field && draftList(this.words, this.#draft)}
        </p>
        ${draftFailure(this.words, this.#draft)}
        <div role="alert">${this.#failure ? html`<p class="message">${error(this.#failure)}</p>` : nothing}</div>
        <ul class="strategy" aria-label=${t("lesson.rules.strategy")} aria-busy=${this.#running !== undefined}>${this.#advice.map((each) => this.#cell(each))}</ul>`,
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

  /** Another draft is run at once. */
  #follow(): void {
    if (this.#field && this.#draft.generation !== this.#generation) this.#run();
    else this.draw();
  }

  /** A run takes the place of any that is going on, which may never end. */
  async #run(): Promise<void> {
    this.#running?.abort();
    const run = new AbortController();
    [this.#running, this.#failure] = [run, undefined];
    this.draw();
    try {
      const [rules, { solve }] = await Promise.all([
        this.#showDraft(),
        import("../../panels/code/solve.js"),
      ]);
      const site = new URL(".", location.href);
      const advice = await solve(rules, this.words.language, site, run.signal);
      if (!run.signal.aborted) [this.#before, this.#advice] = [this.#advice, advice];
    } catch (thrown) {
      if (!run.signal.aborted) this.#failure = asPlylabError(thrown);
    }
    if (this.#running === run) this.#running = undefined;
    this.draw();
  }

  /** Resolves with the rules in the editor. */
  async #showDraft(): Promise<string> {
    const draft = this.#draft;
    const [{ CodeField }, { syntaxOf }] = await Promise.all([
      import("../../games/shared/code-field.js"),
      import("../../panels/code/syntax.js"),

      draft.loaded,
    ]);
    if (!this.#field) {
      const field = new CodeField("", () => draft.edit(field.text));
      field.language = syntaxOf("javascript", () => this.#run());
      this.#field = field;
    }
    const rules = draft.text ?? EXAMPLE;
    this.#generation = draft.generation;
    if (this.#field.text !== rules) this.#field.text = rules;
    this.draw();
    return rules;
  }
}
