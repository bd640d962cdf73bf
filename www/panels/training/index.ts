// `show="training"`: trains an agent in a worker, while the board plays what it has learned so far.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import chartStyles from "uplot/dist/uPlot.min.css?inline";
import type { GameOptions } from "../../engine/game.js";
import type { Lab } from "../../engine/lab.js";
import { load } from "../../engine/load.js";
import { GAMES } from "../../games/index.js";
import { type IconName, icon } from "../../games/shared/icons.js";
import type { Scene } from "../../games/view.js";
import messages from "../../locales/en/on-demand/training.json";
import { addMessages } from "../../locales/languages.js";
import { select } from "../fields.js";
import type { OpenFile } from "../open-file.js";
import type { Panel, PanelHost } from "../panel.js";
import { Curves } from "./curves.js";
import { fileButtons, runsView } from "./runs.js";
import { inputsView, valuesView } from "./senses.js";
import { SettingsForm } from "./settings-form.js";
import { SlowMotion } from "./slow-motion.js";
import { isDeep } from "./snapshot.js";
import { originOf, Studio } from "./studio.js";
import { TableView } from "./table.js";
import styles from "./training.css?inline";

/** Updates a second. */
const PACES = [1, 100, 1000, 10_000, 100_000, Infinity];

addMessages("en", messages);

export async function openTraining(host: PanelHost): Promise<Panel> {
  return new TrainingPanel(host, await load());
}

class TrainingPanel implements Panel {
  readonly styles = [chartStyles, styles];
  readonly #curves: Curves;
  readonly #table: TableView;
  readonly #form: SettingsForm;
  #open: { origin: string; studio: Studio; slowMotion: SlowMotion } | undefined;
  #board: { game: unknown; options: GameOptions } | undefined;

  constructor(
    private readonly host: PanelHost,
    private readonly lab: Lab,
  ) {
    this.#curves = new Curves(host.words);
    this.#table = new TableView(host);
    this.#form = new SettingsForm(host);
  }

  fileOpener(): OpenFile | undefined {
    return this.#open?.studio.openFile;
  }

  render(scene: Scene): TemplateResult {
    const { t, error } = this.host.words;
    const studio = this.#follow(scene);
    if (!studio) return html`<p class="card quiet">${t("training.unavailable")}</p>`;

    const { snapshot, step, failure, module } = studio;
    const { preset = "", options = {} } = snapshot.settings;
    const { updates, episodes } = snapshot.progress;
    const presets = this.lab.presets(module.name);
    const presetField = select({
      label: t("training.preset"),
      value: preset,
      values: presets,
      describe: (name) => t(`training.${module.name}.${name}`),
      choose: (name) => studio.choosePreset(name),
    });
    const isOtherBoard = JSON.stringify(options) !== JSON.stringify(this.#board?.options);
    return html`<section class="card training">
      <div class="row"><p class="title">${t("training.title")}</p>${presets.length > 1 ? presetField : nothing}</div>
      <p class="footnote about">${t(`training.${module.name}.${preset}.note`)} ${isOtherBoard ? t("training.other-board") : nothing}</p>
      ${this.#controls(studio)}
      <div role="alert">${failure ? html`<p class="message">${error(failure)}</p>` : nothing}</div>
      <div aria-live=${studio.running ? "off" : "polite"}>${step ? this.#open?.slowMotion.render(step, isDeep(snapshot), scene) : nothing}</div>
      ${this.#curves.render(studio)}
      <div class="row">
        <p class="footnote counts">${t("training.updates", { count: updates })} · ${t("training.episodes", { count: episodes })}</p>
        ${fileButtons(this.host, studio)}
      </div>
      ${studio.isUnkept ? html`<p class="footnote">${t("training.unkept")}</p>` : nothing}
    </section>`;
  }

  renderWide(scene: Scene): unknown {
    const studio = this.#open?.studio;
    if (!studio) return nothing;
    const { t } = this.host.words;
    const { snapshot, step } = studio;
    const card = (name: string, content: unknown) =>
      html`<details class="card" data-card=${name} open><summary>${t(`training.${name}`)}</summary>${content}</details>`;
    return html`<div class="wide workbench" part="panel" @applied=${(event: Event) => this.#startApplied(event, studio)}>
      <div>
        ${card("policy", this.#policy(studio, scene))}
        ${card(
          "runs",
          guard([snapshot, studio.earlier, this.host.words.language], () =>
            runsView(this.host, studio),
          ),
        )}
      </div>
      ${isDeep(snapshot) ? nothing : card("table", this.#table.render(snapshot, step))}
      ${card("settings", this.#form.render(studio))}
    </div>`;
  }

  dispose(): void {
    this.#close();
    this.#curves.dispose();
  }

  /** Brings the studio in line with the game and the attributes. */
  #follow({ game, over }: Scene): Studio | undefined {
    const module = GAMES.find(({ name }) => name === game.name);
    if (!module?.learner) return undefined;
    if (this.#board?.game !== game) {
      // Training plays whole games, whatever position the figure starts from.
      const rules = Object.entries(game.options).filter(([name]) => name in module.options);
      this.#board = { game, options: Object.fromEntries(rules) };
    }
    const origin = originOf(this.host, module);
    if (this.#open?.origin !== origin) {
      this.#close();
      const studio = new Studio(this.host, this.lab, module, this.#board.options);
      this.#open = { origin, studio, slowMotion: new SlowMotion(this.host, module) };
    }
    this.#open.studio.follow(this.#board.options, over);
    return this.#open.studio;
  }

  #close(): void {
    this.#open?.studio.dispose();
    this.#open?.slowMotion.dispose();
  }

  #controls(studio: Studio): TemplateResult {
    const { t } = this.host.words;
    const { running, hasDiverged } = studio;
    const button = (name: string, picture: IconName, action: () => void, enabled = true) =>
      html`<button
        class=${name === "train" || name === "pause" ? "worded primary" : "square"}
        part="button"
        aria-label=${t(`training.${name}.label`)}
        title=${t(`training.${name}.label`)}
        aria-disabled=${!enabled}
        @click=${() => enabled && action()}
      >${icon(picture)}${name === "train" || name === "pause" ? t(`training.${name}`) : nothing}</button>`;
    return html`<div class="row buttons">
      ${button(running ? "pause" : "train", running ? "pause" : "play", () => (running ? studio.run(false) : this.#start(studio)), !hasDiverged)}
      ${button("step", "step", () => studio.takeStep(), !hasDiverged)}
      ${button("reset", "restart", () => studio.reset())}
      ${select({
        label: t("training.pace"),
        value: String(studio.pace),
        values: PACES.map(String),
        describe: (pace) =>
          t(["1", "Infinity"].includes(pace) ? `training.pace.${pace}` : "training.pace.rate", {
            count: Number(pace),
          }),
        choose: (pace) => studio.setPace(Number(pace)),
      })}
    </div>`;
  }

  /** A game for one has no opponent to be, so the learner takes the board and plays on and on. */
  #start(studio: Studio): void {
    studio.run(true);
    if (studio.module.sides > 1) return;
    this.host.configure({ human: "none", loop: "" });
    this.host.run(true);
  }

  /** The form is drawn afresh for the new run, so the focus moves to where that run is watched. */
  #startApplied({ currentTarget }: Event, studio: Studio): void {
    this.#start(studio);
    (currentTarget as Element).parentElement
      ?.querySelector<HTMLElement>(".training .primary")
      ?.focus();
  }

  #policy({ snapshot, module }: Studio, { insight }: Scene): TemplateResult {
    const { t } = this.host.words;
    const inputs = insight?.decision.reason.args.inputs;
    if (!insight || !Array.isArray(inputs) || inputs.length !== snapshot.inputs.length) {
      return html`<p class="quiet">${t(`training.${module.name}.idle`)}</p>`;
    }
    return html`<div class="policy">${valuesView(this.host, insight.decision)}${inputsView(this.host, snapshot.inputs, inputs)}</div>`;
  }
}
