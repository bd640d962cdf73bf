// A class in the arena: files of code, which play each other or are all checked.

import { html, type TemplateResult } from "lit-html";
import type { PlylabError } from "../../engine/error.js";
import type { Case } from "../../engine/types/check.js";
import { type Task, USUAL_TASKS } from "../../games/module.js";
import { fileButton, type OpenFile } from "../../games/shared/open-file.js";
import { depthOf, type Player } from "../code/player.js";
import { Program } from "../code/program.js";
import { select } from "../fields.js";
import type { PanelHost } from "../panel.js";
import { ClassChecks } from "./class-checks.js";
import { type ClassFile, MOST_FILES, withFiles } from "./class-files.js";

export type ClassHost = Pick<
  PanelHost,
  "words" | "module" | "lab" | "site" | "rules" | "task" | "agents" | "figure" | "bot" | "update"
>;

interface Class {
  files: readonly ClassFile[];
  task?: Task;
  checks?: ClassChecks;
}

/** By game and figure. A class outlasts a change of tool, though not the page: it has its files. */
const classes = new Map<string, Class>();

export class ClassCard {
  readonly #class: Class;
  #refusals: PlylabError[] = [];

  constructor(
    private readonly host: ClassHost,
    /** Called when files come to a class that had none, and when they are removed. */
    private readonly changed: () => void,
    private readonly show: (given: Case) => void,
  ) {
    const key = `${host.module.name} ${host.figure}`;
    this.#class = classes.get(key) ?? { files: [] };
    classes.set(key, this.#class);
  }

  get files(): readonly ClassFile[] {
    return this.#class.files;
  }

  readonly open: OpenFile = async (...added) => {
    const { files, refusals } = await withFiles(this.files, added);
    this.#set(files, refusals);
  };

  /** Each file gets a sandbox and an interpreter of its own. The caller disposes of the program. */
  playerOf(
    { language, code }: ClassFile,
    task: Task = this.#task === "evaluate" ? "evaluate" : "move",
  ): Player {
    const { host } = this;
    const glue = task === host.task ? (host.bot?.text.glueOf(language) ?? "") : "";
    const program = new Program(host, () => {}, true);
    return {
      rules: host,
      program,
      source: { language, task, code, glue },
      depth: depthOf(host.agents),
    };
  }

  render(): TemplateResult {
    const { t, error } = this.host.words;
    const options = { isLink: true, accept: ".py,.js", multiple: true };
    const refusals = this.#refusals.map(
      (each) => html`<p class="message" role="alert">${error(each)}</p>`,
    );
    if (this.files.length === 0) {
      return html`<p class="footnote class-offer">${fileButton(t("arena.class.open"), this.open, options)} ${t("arena.class.about", { max: MOST_FILES })}</p>${refusals}`;
    }
    const checks = this.#class.checks;
    return html`<div class="roomy class">
      <p class="title">${t("arena.class.title", { count: this.files.length })}
        <span class="footnote"><bdi>${this.files.map(({ name }) => name).join(", ")}</bdi></span>
      </p>
      <div class="actions">
        ${this.#taskField()}
        <button part="button" @click=${() => (checks?.isRunning ? checks.stop() : this.#check())}>${t(checks?.isRunning ? "arena.cancel" : "arena.class.check")}</button>
        ${fileButton(t("arena.class.add"), this.open, options)}
        <button class="link" @click=${() => this.#set([], [])}>${t("arena.class.remove")}</button>
      </div>
      ${refusals} ${checks?.render(this.host.words, this.show)}
    </div>`;
  }

  dispose(): void {
    this.#class.checks?.stop();
  }

  get #task(): Task {
    return this.#class.task ?? this.host.task;
  }

  #set(files: readonly ClassFile[], refusals: PlylabError[]): void {
    const isNews = (files.length === 0) !== (this.files.length === 0);
    [this.#class.files, this.#refusals] = [files, refusals];
    if (isNews) {
      this.#class.checks?.stop();
      this.#class.checks = undefined;
      this.#class.task = files.length > 0 ? this.host.task : undefined;
      this.changed();
    }
    this.host.update();
  }

  #check(): void {
    const task = this.#task;
    this.#class.checks = new ClassChecks(this.host, this.files, task, (file) =>
      this.playerOf(file, task),
    );
    this.host.update();
  }

  #taskField(): TemplateResult {
    const { words, module } = this.host;
    return select({
      label: words.t("arena.class.task"),
      value: this.#task,
      values: module.tasks ?? USUAL_TASKS,
      describe: (task) => words.t(`bot.task.${task}`),
      choose: (task) => {
        this.#class.task = task as Task;
      },
    });
  }
}
