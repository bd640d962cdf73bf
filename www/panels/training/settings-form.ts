import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { asPlylabError, type PlylabError } from "../../engine/error.js";
import type { TrainerSettings } from "../../engine/trainer.js";
import { fieldError } from "../fields.js";
import type { PanelHost } from "../panel.js";
import type { Experiment } from "./experiment.js";

type Host = Pick<PanelHost, "words" | "update">;

/** In the order shown. A preset has only some of them. */
const HYPERPARAMETERS = [
  "learningRate",
  "rateHalvesAfter",
  "gamma",
  "epsilonStart",
  "epsilonEnd",
  "epsilonDecay",
  "hidden",
  "batch",
  "memory",
  "targetEvery",
  "returnSteps",
  "environments",
  "seed",
  "double",
  "body",
];
const REWARD = "reward.";

/** A run's rewards and hyperparameters by the names of their fields. */
export function fieldsOf(settings: TrainerSettings): [string, unknown][] {
  const rewards = Object.entries(settings.rewards ?? {});
  return [
    ...rewards.map(([name, value]): [string, unknown] => [REWARD + name, value]),
    ...HYPERPARAMETERS.filter((name) => name in settings).map((name): [string, unknown] => [
      name,
      settings[name],
    ]),
  ];
}

/** Edits the rewards and hyperparameters. The engine checks them, and a new run starts by them. */
export class SettingsForm {
  #refusal: { generation: number; error: PlylabError } | undefined;

  constructor(private readonly host: Host) {}

  render(experiment: Experiment): unknown {
    const { words } = this.host;
    const { t } = words;
    const fields = fieldsOf(experiment.snapshot.settings);
    const group = (legend: string, isReward: boolean) =>
      html`<fieldset>
        <legend>${t(legend)}</legend>
        ${fields.filter(([name]) => name.startsWith(REWARD) === isReward).map((field) => this.#field(...field))}
      </fieldset>`;
    const labelKey = (option: string) =>
      `training.field.${fields.some(([name]) => name === option) ? "" : REWARD}${option}`;
    const refusal =
      this.#refusal?.generation === experiment.generation ? this.#refusal.error : undefined;
    return keyed(
      experiment.generation,
      html`<form class="tuning" @submit=${(event: SubmitEvent) => this.#submit(event, experiment)}>
        ${group("training.rewards", true)} ${group("training.hyperparameters", false)}
        <div role="alert">${refusal ? html`<p class="message">${fieldError(words, refusal, labelKey)}</p>` : nothing}</div>
        <div class="row"><p class="footnote">${t("training.apply.note")}</p><button>${t("training.apply")}</button></div>
      </form>`,
    );
  }

  #field(name: string, value: unknown): TemplateResult {
    const label = this.host.words.t(`training.field.${name}`);
    if (typeof value === "boolean") {
      return html`<label class="switch"><input type="checkbox" name=${name} ?checked=${value} /> ${label}</label>`;
    }
    // Not type="number": some phones' number pads have no minus sign.
    const text = [value].flat().join(", ");
    return html`<label><span>${label}</span><input name=${name} value=${text} autocomplete="off" spellcheck="false" /></label>`;
  }

  #submit(event: SubmitEvent, experiment: Experiment): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const { preset, options } = experiment.snapshot.settings;
    const rewards: Record<string, unknown> = {};
    const settings: Record<string, unknown> = { preset, options, rewards };
    for (const { name, type, checked, value } of form.querySelectorAll("input")) {
      if (type === "checkbox") settings[name] = checked;
      else if (name === "hidden")
        settings[name] = (value.match(/[^\s,×x[\]]+/g) ?? []).map(numberIn);
      else if (name.startsWith(REWARD)) rewards[name.slice(REWARD.length)] = numberIn(value);
      else settings[name] = numberIn(value);
    }
    try {
      experiment.startAfresh(settings);
      form.dispatchEvent(new Event("applied", { bubbles: true }));
    } catch (error) {
      this.#refusal = { generation: experiment.generation, error: asPlylabError(error) };
      this.host.update();
    }
  }
}

/** A blank means the preset's own value. What is no number goes on as text, for the engine to name. */
function numberIn(text: string): number | string | undefined {
  // "0,5" can only be a half, but "50,000" could be either of two numbers.
  const number = Number(text.replace("−", "-").replace(/^(\s*-?0),/, "$1."));
  return text.trim() === "" ? undefined : Number.isFinite(number) ? number : text;
}
