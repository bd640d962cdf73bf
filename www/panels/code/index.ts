// `show="code"`: an editor for the reader's own function, which runs on the board and is checked.

import { indentLess, indentMore } from "@codemirror/commands";
import { html, nothing, type TemplateResult } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import type { Case } from "../../engine/types/check.js";
import { type CodeLanguage, type Task, USUAL_TASKS } from "../../games/module.js";
import codeStyles from "../../games/shared/code-field.css?inline";
import { CodeField } from "../../games/shared/code-field.js";
import { draftFailure, draftList } from "../../games/shared/draft-list.js";
import { icon, outline } from "../../games/shared/icons.js";
import pictureStyles from "../../games/shared/picture.css?inline";
import type { Scene } from "../../games/view.js";
import { LEVELS } from "../agent-label.js";
import { select } from "../fields.js";
import { BOT, type Panel, type PanelHost } from "../panel.js";
import roomy from "../roomy.css?inline";
import { showBoard } from "../show-board.js";
import type { Bot } from "./bot.js";
import styles from "./code.css?inline";
import { depthOf } from "./player.js";
import { reference } from "./reference.js";
import { errorOf, markedLine, type ResultActions, results } from "./results.js";
import { canPlay, functionName, LANGUAGES } from "./source.js";
import { syntaxOf } from "./syntax.js";
import { caseOnBoard } from "./workbench.js";

/** Code that hangs outside its own loops sends no word, and its seconds must still be counted. */
const CLOCK_MS = 500;

const ICONS = {
  check: "m5 12.5 4.5 4.5L19 7.5",
  stop: "M7 7h10v10H7z",
  indent: "M4 12h12m-4-4 4 4-4 4M20 6v12",
  outdent: "M20 12H8m4-4-4 4 4 4M4 6v12",
};

type Host = Pick<
  PanelHost,
  | "words"
  | "lab"
  | "module"
  | "game"
  | "agents"
  | "display"
  | "configure"
  | "restart"
  | "run"
  | "update"
>;

export class CodePanel implements Panel {
  readonly styles = [roomy, codeStyles, pictureStyles, styles];
  readonly isMain = true;
  readonly wide = true;
  readonly #field: CodeField;
  readonly #results = createRef();
  /** What the field has been given. */
  #shown: { language?: CodeLanguage; line?: number; outcome?: unknown } = {};
  /** The reader has pressed a button, and waits to see this. */
  #awaited: "board" | "outcome" | undefined;
  #scene: Scene | undefined;
  #clock: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: Host,
    private readonly bot: Bot,
  ) {
    this.#field = new CodeField("", () => {
      bot.text.edit(this.#field.text);
      host.update();
    });
  }

  get isLoading(): boolean {
    return this.bot.text.draft.isLoading;
  }

  openWork(id: string): void {
    this.bot.text.open(id);
  }

  follow(scene: Scene): void {
    this.#scene = scene;
    this.#followField();
    this.#followAttention(scene);
    clearTimeout(this.#clock);
    if (this.bot.program.progress) this.#clock = setTimeout(this.host.update, CLOCK_MS);
  }

  render(scene: Scene): TemplateResult {
    const { words } = this.host;
    const { t } = words;
    const { text, workbench } = this.bot;
    const { source, draft, original } = text;
    const name = functionName(source);
    const isBusy =
      workbench.activity !== undefined || this.bot.isThinking || this.#isPlaying(scene);
    const button = (key: string, picture: unknown, action: () => void, look = "", enabled = true) =>
      html`<button class=${`worded ${look}`} part="button" aria-label=${t(key)} aria-disabled=${!enabled} @click=${() => enabled && action()}>${picture}<span>${t(key)}</span></button>`;
    const shift = (way: "indent" | "outdent") =>
      html`<button class="square" part="button" aria-label=${t(`bot.${way}`)} @pointerdown=${(event: Event) => event.preventDefault()} @click=${() => this.#field.run(way === "indent" ? indentMore : indentLess)}>${outline(ICONS[way])}</button>`;
    const restore = () => {
      draft.take(undefined);
      this.#field.focus();
    };
    return html`<section class="roomy coding" aria-label=${t("bot.title")}>
      <div class="coding-head">
        ${this.#taskField(scene)} ${this.#depthField(scene)}
        <p class="footnote">${text.hasListing ? t("bot.editable") : t(`bot.about.${source.task}`, { name })}</p>
        ${this.#languageSwitch()}
      </div>
      <div class="code" ?inert=${draft.isLoading} .style=${`--lines:${original.split("\n").length};--own-lines:${source.code.split("\n").length}`}>${this.#field.render(t("bot.code", { language: LANGUAGES[source.language].title }))}</div>
      <div class="actions">
        ${button("bot.run", icon("play"), () => this.#run(), "primary")}
        ${button("bot.check", outline(ICONS.check), () => this.#check())}
        ${button("bot.stop", outline(ICONS.stop), () => this.#stop(), "stop", isBusy)}
        <span class="shifts">${shift("outdent")}${shift("indent")}</span>
        <span class="drafting">
          ${source.code === original ? nothing : html`<button class="link" title=${t("bot.example.note")} @click=${restore}>${t(text.hasListing ? "bot.listing" : "bot.example")}</button>`}
          ${draftList(words, draft)}
        </span>
      </div>
      ${draftFailure(words, draft)}
    </section>`;
  }

  renderWide(scene: Scene): TemplateResult {
    const { words } = this.host;
    return html`<section class="roomy coding-results">
      <div class="roomy" ${ref(this.#results)}>${results(this.host, this.bot, this.#isPlaying(scene), this.#actions)}</div>
      ${reference(words, this.bot.text.source)}
    </section>`;
  }

  dispose(): void {
    clearTimeout(this.#clock);
    this.bot.stop();
    this.#field.dispose();
  }

  readonly #actions: ResultActions = {
    goToLine: (line) => this.#field.focus(this.#placeOf(line)),
    rerun: (given: Case, before: unknown) => {
      this.#awaited = "outcome";
      this.bot.workbench.putOnBoard(given);
      this.bot.workbench.try(given, before);
    },
    show: (given: Case) => {
      this.bot.workbench.putOnBoard(given);
      showBoard(this.#results.value);
    },
    switchLanguage: async () => {
      await this.bot.text.moveTo(
        this.bot.text.source.language === "python" ? "javascript" : "python",
      );
      this.#run();
    },
  };

  #isPlaying({ running, over, humans }: Scene): boolean {
    return (
      running &&
      !over &&
      !humans.includes(true) &&
      this.host.agents.some(({ name }) => name === BOT)
    );
  }

  #followField(): void {
    const { text, workbench } = this.bot;
    const { code, language } = text.source;
    if (language !== this.#shown.language)
      this.#field.language = syntaxOf(language, () => this.#run());
    if (code.replace(/\r\n?/g, "\n") !== this.#field.text) this.#field.text = code;
    const [line, { outcome }] = [markedLine(this.bot), workbench];
    if (line !== this.#shown.line || outcome !== this.#shown.outcome) {
      this.#field.mark(line === undefined ? undefined : this.#placeOf(line));
      if (line !== undefined) this.#field.reveal(line);
    }
    this.#shown = { language, line, outcome };
  }

  /** On a small screen, brings into view what the reader's last press has led to. */
  #followAttention({ moves, ply }: Scene): void {
    const { outcome } = this.bot.workbench;
    const hasMoved = moves[ply - 1]?.explanation?.agent === BOT;
    if (this.#awaited === "board" && hasMoved) {
      this.#awaited = "outcome";
      showBoard(this.#results.value);
    } else if (this.#awaited && outcome && (this.#awaited === "outcome" || errorOf(outcome))) {
      this.#awaited = undefined;
      queueMicrotask(() => this.#results.value?.scrollIntoView({ block: "nearest" }));
    }
  }

  /** The first word of a line. */
  #placeOf(line: number) {
    const indent = this.#field.text.split("\n")[line - 1]?.search(/\S/) ?? 0;
    return { line, column: Math.max(0, indent) + 1 };
  }

  #taskField({ readonly }: Scene): unknown {
    const { words, module, display } = this.host;
    const { source, hasListing } = this.bot.text;
    if (hasListing || readonly || !display.controls.includes("settings")) return nothing;
    return select({
      label: words.t("bot.task"),
      value: source.task,
      values: module.tasks ?? USUAL_TASKS,
      describe: (task) => words.t(`bot.task.${task}`),
      choose: (task) => {
        const players = canPlay(task as Task)
          ? this.#players(task as Task)
          : { ai: null, human: "both" };
        this.host.run(false);
        this.host.configure({ task, ...players });
      },
    });
  }

  #depthField({ game, readonly }: Scene): unknown {
    const { words, agents } = this.host;
    if (this.bot.text.source.task !== "evaluate" || !game.hasEvaluation || readonly) return nothing;
    return select({
      label: words.t("bot.depth"),
      value: String(depthOf(agents)),
      values: LEVELS,
      describe: (depth) => words.t("bot.depth.of", { depth }),
      choose: (level) => this.host.configure({ level }),
    });
  }

  #languageSwitch(): unknown {
    const { text } = this.bot;
    if (text.languages.length < 2) return nothing;
    const button = (language: CodeLanguage) =>
      html`<button part="button" aria-pressed=${language === text.source.language} @click=${() => text.choose(language)}>${LANGUAGES[language].title}</button>`;
    return html`<div class="languages" role="group" aria-label=${this.host.words.t("bot.language")}>${text.languages.map(button)}</div>`;
  }

  /** The bot takes the first side. An evaluation takes both, so that every reason shown is its own. */
  #players(task: Task): Record<string, string> {
    const others = this.host.agents.slice(1).map(({ name }) => (name === BOT ? "default" : name));
    return { ai: task === "evaluate" ? BOT : [BOT, ...others].join(" "), human: "none" };
  }

  async #run(): Promise<void> {
    const { host, bot } = this;
    const { task } = bot.text.source;
    this.#awaited = "outcome";
    if (!canPlay(task)) return bot.workbench.try(caseOnBoard(host));
    if (task !== "observe") bot.workbench.clear(bot.program);
    else if (!(await bot.workbench.train())) return;
    const hasSide = host.agents.some(
      ({ name }, side) => name === BOT && !this.#scene?.humans[side],
    );
    if (!hasSide) host.configure(this.#players(task));
    host.restart();
    host.run(true);
    this.#awaited = "board";
  }

  #check(): void {
    this.#awaited = "outcome";
    // The panel shows why a check could not be made.
    this.bot.workbench.check().catch(() => {});
  }

  #stop(): void {
    // Code that the board is waiting for fails where it stands, which stops the board too.
    if (!this.bot.isThinking) this.host.run(false);
    this.bot.stop();
  }
}
