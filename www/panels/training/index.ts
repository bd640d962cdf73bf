// `show="training"`: trains an agent in a worker, while the board plays what it has learned so far.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import chartStyles from "uplot/dist/uPlot.min.css?inline";
import { borrow } from "../../engine/boundary.js";
import type { GameOptions } from "../../engine/game.js";
import type { Lab } from "../../engine/lab.js";
import { isDeep, openRun, type Weights } from "../../engine/weights.js";
import { iconButton } from "../../games/shared/icon-button.js";
import { icon } from "../../games/shared/icons.js";
import type { OpenFile } from "../../games/shared/open-file.js";
import type { Scene } from "../../games/view.js";
import { select } from "../fields.js";
import type { Panel, PanelHost } from "../panel.js";
import { Curves } from "./curves.js";
import { Experiment, type ExperimentHost, originOf } from "./experiment.js";
import { inputsView, valuesView } from "./policy.js";
import { RunStore, type RunStoreHost } from "./run-store.js";
import { fileButtons, runsView } from "./runs.js";
import { SettingsForm } from "./settings-form.js";
import { SlowMotion, type SlowMotionHost } from "./slow-motion.js";
import { snapshotOf } from "./snapshot.js";
import { TableView } from "./table.js";
import styles from "./training.css?inline";

/** Updates a second. */
const PACES = [1, 100, 1000, 10_000, 100_000, Infinity];

type Host = ExperimentHost & RunStoreHost & SlowMotionHost & Pick<PanelHost, "agents">;

export class TrainingPanel implements Panel {
  readonly styles = [chartStyles, styles];
  readonly isMain = true;
  readonly #curves: Curves;
  readonly #table: TableView;
  readonly #form: SettingsForm;
  #origin: string | undefined;
  /** A figure of one update opens with one, and so does a table that would stay empty. */
  #firstStep: "asked" | "shown" | undefined;
  /** Undefined while the kept runs are being read. */
  #open: { experiment: Experiment; slowMotion: SlowMotion } | undefined;
  #board: { game: unknown; options: GameOptions } | undefined;

  constructor(
    private readonly host: Host,
    private readonly lab: Lab,
  ) {
    this.#curves = new Curves(host.words);
    this.#table = new TableView(host);
    this.#form = new SettingsForm(host);
  }

  /** A part has no board to stand beside. */
  get wide(): boolean {
    return this.host.display.only !== undefined;
  }

  get weights(): Weights | undefined {
    return this.#open?.experiment.weights;
  }

  get isLoading(): boolean {
    const experiment = this.#open?.experiment;
    return !experiment || (this.#firstStep === "asked" && !experiment.step && !experiment.failure);
  }

  openWork(id: string): void {
    this.#open?.experiment.openWork(id);
  }

  follow({ game, over }: Scene): void {
    const { host } = this;
    if (this.#board?.game !== game) {
      // Training plays whole games, whatever position the figure starts from.
      const rules = Object.entries(game.options).filter(([name]) => name in host.module.options);
      this.#board = { game, options: Object.fromEntries(rules) };
    }
    const origin = originOf(host);
    if (origin !== this.#origin) this.#load(origin);
    const experiment = this.#open?.experiment;
    experiment?.follow(this.#board.options, over);
    const { only } = host.display;
    if (!experiment || (only !== "update" && only !== "table")) return;
    const isIdle = !experiment.running && experiment.snapshot.progress.updates === 0;
    if (!this.#firstStep && (only === "update" || isIdle)) {
      experiment.showStep();
      this.#firstStep = "asked";
    }
    if (experiment.step || !this.#firstStep) this.#firstStep = "shown";
  }

  get savePicture(): (() => void) | undefined {
    return this.#open?.experiment.snapshot.progress.updates ? this.#curves.savePng : undefined;
  }

  fileOpener(): OpenFile | undefined {
    return this.#open?.experiment.openFile;
  }

  render(scene: Scene): unknown {
    const { t } = this.host.words;
    const experiment = this.#open?.experiment;
    if (!experiment) return nothing;
    if (this.wide) return this.#part(experiment, scene);

    const { snapshot, module } = experiment;
    const { preset = "", options = {} } = snapshot.settings;
    const presets = this.lab.presets(module.name);
    const presetField = select({
      label: t("training.preset"),
      value: preset,
      values: presets,
      describe: (name) => t(`training.${module.name}.${name}`),
      choose: (name) => experiment.choosePreset(name),
    });
    const isOtherBoard = JSON.stringify(options) !== JSON.stringify(this.#board?.options);
    return html`<section class="card training">
      <div class="row"><p class="title">${t("training.title")}</p>${presets.length > 1 ? presetField : nothing}</div>
      <p class="footnote about extra">${t(`training.${module.name}.${preset}.note`)} ${isOtherBoard ? t("training.other-board") : nothing}</p>
      ${this.#controls(experiment)}
      ${this.#update(experiment, scene)}
      ${this.#curves.render(experiment)}
      <div class="row">
        ${this.#counts(experiment)}
        ${fileButtons(this.host, experiment, this.#curves.savePng)}
      </div>
      ${experiment.saveFailure ? html`<p class="message" role="status">${t("training.unkept")}</p>` : nothing}
    </section>`;
  }

  renderWide(scene: Scene): unknown {
    const experiment = this.#open?.experiment;
    if (!experiment || this.wide) return nothing;
    const { t } = this.host.words;
    const { snapshot, step } = experiment;
    const card = (name: string, content: unknown) =>
      html`<details class="card" data-card=${name} open><summary>${t(`training.${name}`)}</summary>${content}</details>`;
    return html`<div class="wide training-details extra" part="panel" @applied=${(event: Event) => this.#startApplied(event, experiment)}>
      <div>
        ${card("policy", this.#policy(experiment, scene))}
        ${card(
          "runs",
          guard([snapshot, experiment.earlier, experiment.removed, this.host.words.language], () =>
            runsView(this.host, experiment),
          ),
        )}
      </div>
      ${isDeep(snapshot.settings) ? nothing : card("table", this.#table.render(snapshot, step))}
      ${card("settings", this.#form.render(experiment))}
    </div>`;
  }

  dispose(): void {
    this.#close();
    this.#curves.dispose();
  }

  #part(experiment: Experiment, scene: Scene): TemplateResult {
    const { only } = this.host.display;
    const { snapshot, step } = experiment;
    return html`<section class="training" data-only=${only}>
      ${this.#controls(experiment)}
      ${only === "curve" ? this.#curves.render(experiment, true) : nothing}
      ${only === "table" ? html`<div class="table-part" tabindex="0" role="group" aria-label=${this.host.words.t("training.table")}>${this.#table.render(snapshot, step)}</div>` : nothing}
      ${this.#update(experiment, scene)}
      ${this.#counts(experiment)}
    </section>`;
  }

  /** The latest step in slow motion, or why there is none. */
  #update({ snapshot, step, failure, running }: Experiment, scene: Scene): TemplateResult {
    const isShown = step && (this.host.display.only ?? "update") === "update";
    return html`<div role="alert">${failure ? html`<p class="message">${this.host.words.error(failure)}</p>` : nothing}</div>
      <div class="update" aria-live=${running ? "off" : "polite"}>${isShown ? this.#open?.slowMotion.render(step, isDeep(snapshot.settings), scene) : nothing}</div>`;
  }

  #counts({ snapshot: { progress } }: Experiment): TemplateResult {
    const { t } = this.host.words;
    return html`<p class="footnote counts">${t("training.updates", { count: progress.updates })} · ${t("training.episodes", { count: progress.episodes })}</p>`;
  }

  #close(): void {
    this.#open?.experiment.dispose();
    this.#open?.slowMotion.dispose();
    this.#origin = this.#open = this.#firstStep = undefined;
  }

  async #load(origin: string): Promise<void> {
    const { host, lab } = this;
    this.#close();
    this.#origin = origin;
    const store = new RunStore(host, origin, (file) =>
      borrow(openRun(lab, host.module.name, file), snapshotOf),
    );
    const kept = await store.load();
    if (origin !== this.#origin || this.#open) return;
    const experiment = new Experiment(host, lab, this.#board?.options, store, kept);
    this.#open = { experiment, slowMotion: new SlowMotion(host) };
    host.update();
  }

  #controls(experiment: Experiment): TemplateResult {
    const { t } = this.host.words;
    const { running, hasDiverged } = experiment;
    const label = (name: string) => t(`training.${name}.label`);
    const main = running ? "pause" : "train";
    const toggle = () => (running ? experiment.run(false) : this.#start(experiment));
    if (this.host.display.only === "update") {
      return html`<div><button class="worded primary" part="button" @click=${() => experiment.takeStep()}>${icon("step")}${label("step")}</button></div>`;
    }
    return html`<div class="row buttons">
      <button
        class="worded primary"
        part="button"
        aria-label=${label(main)}
        title=${label(main)}
        aria-disabled=${hasDiverged}
        @click=${() => hasDiverged || toggle()}
      >${icon(running ? "pause" : "play")}${t(`training.${main}`)}</button>
      ${iconButton(label("step"), icon("step"), () => experiment.takeStep(), !hasDiverged)}
      ${iconButton(label("reset"), icon("restart"), () => experiment.reset())}
      ${select({
        label: t("training.pace"),
        value: String(experiment.pace),
        values: PACES.map(String),
        describe: (pace) =>
          t(["1", "Infinity"].includes(pace) ? `training.pace.${pace}` : "training.pace.rate", {
            count: Number(pace),
          }),
        choose: (pace) => experiment.setPace(Number(pace)),
      })}
    </div>`;
  }

  /** A game for one has no opponent to be, so the learner takes the board and plays on and on. */
  #start(experiment: Experiment): void {
    experiment.run(true);
    const { learner, sides } = experiment.module;
    if (sides > 1 || this.wide) return;
    const isOnBoard = this.host.agents[0]?.name === learner;
    this.host.configure({
      human: "none",
      loop: "",
      ...(isOnBoard ? {} : { ai: null, "ai-options": null }),
    });
    this.host.run(true);
  }

  /** The form is drawn afresh for the new run, so the focus moves to where that run is watched. */
  #startApplied({ currentTarget }: Event, experiment: Experiment): void {
    this.#start(experiment);
    (currentTarget as Element).parentElement
      ?.querySelector<HTMLElement>(".training .primary")
      ?.focus();
  }

  #policy({ snapshot, module }: Experiment, { explanation }: Scene): TemplateResult {
    const { t } = this.host.words;
    const inputs = explanation?.decision.reason.args.inputs;
    if (!explanation || !Array.isArray(inputs) || inputs.length !== snapshot.inputs.length) {
      return html`<p class="quiet">${t(`training.${module.name}.idle`)}</p>`;
    }
    const seen = module.isDefined ? nothing : inputsView(this.host, snapshot.inputs, inputs);
    return html`<div class="policy">${valuesView(this.host, explanation.decision)}${seen}</div>`;
  }
}
