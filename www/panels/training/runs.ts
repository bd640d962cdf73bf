// The list of runs, and the files that go in and out.

import { html, nothing, type TemplateResult } from "lit-html";
import { fileButton } from "../../games/shared/open-file.js";
import { saveFile } from "../../games/shared/save-file.js";
import { swatch } from "../chart.js";
import { figure } from "../numbers.js";
import type { PanelHost } from "../panel.js";
import { csvOf, lookOf } from "./curves.js";
import type { Experiment } from "./experiment.js";
import type { Run } from "./run-store.js";
import { fieldsOf } from "./settings-form.js";

type Host = Pick<PanelHost, "words">;

export function runsView(host: Host, experiment: Experiment): TemplateResult {
  const { t } = host.words;
  const { current, earlier, removed } = experiment;
  const row = (run: Run) => {
    const { number, settings, progress } = run;
    const preset = t(`training.${experiment.module.name}.${settings.preset}`);
    const score = progress.score === null ? "–" : figure(progress.score, host.words);
    const action = (name: string, act: () => void) =>
      html`<button class="link" aria-label=${t(`training.${name}.named`, { number })} @click=${act}>${t(`training.${name}`)}</button>`;
    return html`<li>
      ${swatch(lookOf(run, experiment))}
      <div>
        ${run.name ? html`<b><bdi>${run.name}</bdi></b> · ` : nothing}${t("training.run.summary", { number, preset, score, count: progress.updates })}
        <p class="footnote">${run === current ? t("training.run.current") : differences(host, run, current)}</p>
      </div>
      ${run !== current && run.file ? action("resume", () => experiment.resume(run)) : nothing}
      ${run !== current ? action("forget", () => experiment.remove(run)) : nothing}
    </li>`;
  };
  return html`<ul class="runs">${[current, ...earlier.toReversed()].map(row)}</ul>
    ${removed ? html`<button class="link" @click=${() => experiment.bringBack(removed)}>${t("training.bring-back", { number: removed.number })}</button>` : nothing}`;
}

/** The settings in which an earlier run differs from the one in hand, if they share a preset. */
function differences({ words }: Host, run: Run, current: Run): string {
  if (run.settings.preset !== current.settings.preset) return "";
  const now = new Map(fieldsOf(current.settings));
  return fieldsOf(run.settings)
    .filter(([name, value]) => String(value) !== String(now.get(name)))
    .map(([name, value]) => `${words.t(`training.field.${name}`)}: ${value}`)
    .join(" · ");
}

export function fileButtons(
  { words: { t } }: Host,
  experiment: Experiment,
  savePng: () => void,
): TemplateResult {
  const name = `plylab-${experiment.module.name}`;
  const saveRun = () => {
    const { file, settings } = experiment.snapshot;
    saveFile(`${name}-${settings.preset}.safetensors`, new Blob([file]));
  };
  const saveCurves = () => {
    const csv = csvOf([...experiment.earlier, experiment.current]);
    saveFile(`${name}-curves.csv`, new Blob([csv], { type: "text/csv" }));
  };
  return html`<div class="files extra">
    <button class="link" @click=${saveRun}>${t("training.save")}</button>
    ${fileButton(t("training.open"), experiment.openFile, { isLink: true })}
    <button class="link" @click=${saveCurves}>${t("training.csv")}</button>
    <button class="link" @click=${savePng}>${t("training.png")}</button>
  </div>`;
}
