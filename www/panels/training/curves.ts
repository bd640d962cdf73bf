import { html, nothing, type TemplateResult } from "lit-html";
import type { Progress } from "../../engine/types/training.js";
import { savePng } from "../../games/shared/save-png.js";
import type { Words } from "../../locales/index.js";
import { Chart, type Line, type Plot, swatch } from "../chart.js";
import { figure } from "../numbers.js";
import type { Experiment } from "./experiment.js";
import type { Run } from "./run-store.js";

/** Earlier runs differ in dash as well as in colour. */
const EARLIER_LOOKS = [
  { colour: "second", dash: [6, 3] },
  { colour: "first", dash: [2, 2] },
  { colour: "mark", dash: [10, 3] },
  { colour: "ink", dash: [7, 3, 2, 3] },
  { colour: "danger", dash: [3, 5] },
];
const CURRENT_LOOK = { colour: "accent", width: 2 };
const BASELINE_LOOK = { colour: "muted", width: 1 };

type Look = Omit<Line, "points">;
type Measure = "score" | "loss" | "epsilon";

export function lookOf(run: Run, { number, earlier }: Experiment): Look {
  if (run.number === number) return CURRENT_LOOK;
  return { colour: "muted", ...EARLIER_LOOKS[earlier.indexOf(run)], width: 1.25 };
}

/** The score, the loss and ε against the count of updates. */
export class Curves {
  readonly #charts: Record<Measure, Chart>;
  #shown: { sources: unknown[]; plots: Record<Measure, Plot> } | undefined;

  constructor(private readonly words: Words) {
    this.#charts = { score: new Chart(words), loss: new Chart(words), epsilon: new Chart(words) };
  }

  /** With `isAlone`, only the score. */
  render(experiment: Experiment, isAlone = false): TemplateResult {
    const { t } = this.words;
    const { baseline, module, snapshot } = experiment;
    const sources = [snapshot, experiment.earlier, baseline];
    if (!this.#shown?.sources.every((source, index) => source === sources[index])) {
      this.#shown = { sources, plots: plotsOf(experiment) };
    }
    const { plots } = this.#shown;
    const chart = (measure: Measure, name: string) => {
      const value = snapshot.progress[measure];
      return html`<div class=${measure === "score" ? "curve" : "curve extra"} data-measure=${measure}>
        <p><span>${name}</span> <b>${value === null ? "–" : figure(value, this.words)}</b></p>
        <div role="img" aria-label=${t("training.chart", { name })}>${this.#charts[measure].show(plots[measure])}</div>
      </div>`;
    };
    const key = (look: Look, text: string) => html`<li>${swatch(look)}${text}</li>`;
    const runKey = (run: Run) =>
      key(lookOf(run, experiment), t("training.run", { number: run.number }));
    const score = baseline === undefined ? "…" : figure(baseline, this.words);
    return html`<div class="curves">
      ${chart("score", t(`training.${module.name}.score`))}
      <ul class="legend footnote">
        ${[experiment.current, ...experiment.earlier].map(runKey)}
        ${key(BASELINE_LOOK, t(`training.${module.name}.baseline`, { score }))}
      </ul>
      ${isAlone ? nothing : [chart("loss", t("training.loss")), chart("epsilon", t("training.epsilon"))]}
    </div>`;
  }

  readonly savePng = (): void => {
    const canvas = this.#charts.score.element.querySelector("canvas");
    if (canvas) savePng("curve", canvas);
  };

  dispose(): void {
    for (const chart of Object.values(this.#charts)) chart.dispose();
  }
}

function plotsOf(experiment: Experiment): Record<Measure, Plot> {
  const { current, earlier, baseline = null } = experiment;
  const line = (run: Run, measure: Measure): Line => ({
    ...lookOf(run, experiment),
    points: run.curve.map((point) => [point.updates, point[measure]]),
  });
  const runs = [...earlier, current];
  const end = Math.max(1000, ...runs.map(({ curve }) => curve.at(-1)?.updates ?? 0));
  const level: Line = {
    ...BASELINE_LOOK,
    points: [
      [0, baseline],
      [end, baseline],
    ],
  };
  return {
    score: {
      lines: [level, ...runs.map((run) => line(run, "score"))],
      top: Math.min(100, 1.25 * (baseline ?? 1)),
    },
    loss: { lines: [line(current, "loss")] },
    epsilon: { lines: [line(current, "epsilon")], top: 1 },
  };
}

const COLUMNS: (keyof Progress)[] = ["updates", "episodes", "score", "loss", "epsilon"];

/** Every run's curve, one point to a line. */
export function csvOf(runs: Run[]): string {
  const rows = runs.flatMap(({ number, settings, curve }) =>
    curve.map((point) => [number, settings.preset, ...COLUMNS.map((column) => point[column])]),
  );
  return [["run", "preset", ...COLUMNS], ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}
