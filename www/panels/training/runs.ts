// The list of runs, and the files that go in and out.

import { html, nothing, type TemplateResult } from "lit-html";
import { swatch } from "../chart.js";
import { figure } from "../numbers.js";
import { fileButton } from "../open-file.js";
import type { PanelHost } from "../panel.js";
import { saveFile } from "../save-file.js";
import { csvOf, lookOf } from "./curves.js";
import { fieldsOf } from "./settings-form.js";
import type { Run } from "./shelf.js";
import type { Studio } from "./studio.js";

export function runsView(host: PanelHost, studio: Studio): TemplateResult {
  const { t } = host.words;
  const { current, earlier } = studio;
  const row = (run: Run) => {
    const { number, settings, progress } = run;
    const preset = t(`training.${studio.module.name}.${settings.preset}`);
    const score = progress.score === null ? "–" : figure(progress.score, host.words);
    const action = (name: string, act: () => void) =>
      html`<button class="link" aria-label=${t(`training.${name}.named`, { number })} @click=${act}>${t(`training.${name}`)}</button>`;
    return html`<li>
      ${swatch(lookOf(run, studio))}
      <div>
        ${t("training.run.summary", { number, preset, score, count: progress.updates })}
        <p class="footnote">${run === current ? t("training.run.current") : differences(host, run, current)}</p>
      </div>
      ${run !== current && run.file ? action("resume", () => studio.resume(run)) : nothing}
      ${run !== current ? action("forget", () => studio.forget(run)) : nothing}
    </li>`;
  };
  return html`<ul class="runs">${[current, ...earlier.toReversed()].map(row)}</ul>`;
}

/** The settings in which an earlier run differs from the one in hand, if they share a preset. */
function differences({ words }: PanelHost, run: Run, current: Run): string {
  if (run.settings.preset !== current.settings.preset) return "";
  const now = new Map(fieldsOf(current.settings));
  return fieldsOf(run.settings)
    .filter(([name, value]) => String(value) !== String(now.get(name)))
    .map(([name, value]) => `${words.t(`training.field.${name}`)}: ${value}`)
    .join(" · ");
}

export function fileButtons({ words: { t } }: PanelHost, studio: Studio): TemplateResult {
  const name = `plylab-${studio.module.name}`;
  const saveRun = () => {
    const { file, settings } = studio.snapshot;
    saveFile(`${name}-${settings.preset}.safetensors`, new Blob([file]));
  };
  const saveCurves = () => {
    const csv = csvOf([...studio.earlier, studio.current]);
    saveFile(`${name}-curves.csv`, new Blob([csv], { type: "text/csv" }));
  };
  return html`<div class="files">
    <button class="link" @click=${saveRun}>${t("training.save")}</button>
    ${fileButton(t("training.open"), studio.openFile, { isLink: true })}
    <button class="link" @click=${saveCurves}>${t("training.csv")}</button>
  </div>`;
}
