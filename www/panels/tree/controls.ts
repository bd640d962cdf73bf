// The buttons that move through the search, and those that frame the figure.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { iconButton } from "../../games/shared/icon-button.js";
import { icon, outline } from "../../games/shared/icons.js";
import type { Words } from "../../locales/index.js";
import { select } from "../fields.js";
import type { Figure } from "./figure.js";
import type { Playback } from "./playback.js";
import { saveSvg } from "./save-svg.js";
import type { TreeNode } from "./tree.js";

/** Steps a second. */
const PACES = [1, 3, 10, 100, 1000, 10_000, 100_000];
const ZOOM_FACTOR = 1.4;

/** Outlines on a 24-unit square, by the name of their button. */
const ICONS = {
  first: "M7 6v12m10-12-6 6 6 6",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  "zoom-out": "M6 12h12",
  "zoom-in": "M6 12h12M12 6v12",
  fit: "M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4",
  unfold: "M3 12h7m4 0h7M6.5 8.5 3 12l3.5 3.5m11-7L21 12l-3.5 3.5",
  fold: "M3 12h7m4 0h7M6.5 8.5 10 12l-3.5 3.5m11-7L14 12l3.5 3.5",
  save: "M12 4v11m-4-4 4 4 4-4M5 19.5h14",
};

function button({ t }: Words, name: keyof typeof ICONS, action: () => void, enabled = true) {
  return iconButton(t(`tree.${name}`), outline(ICONS[name]), action, enabled);
}

export function frameButtons<Node extends TreeNode<Node>>(
  words: Words,
  figure: Figure<Node>,
): TemplateResult {
  const { viewport } = figure;
  return html`<div class="tree-framing">
    ${button(words, figure.isSpread ? "fold" : "unfold", () => figure.toggleSpread())}
    ${button(words, "zoom-out", () => viewport.zoomTo(viewport.scale / ZOOM_FACTOR))}
    ${button(words, "zoom-in", () => viewport.zoomTo(viewport.scale * ZOOM_FACTOR))}
    ${button(words, "fit", () => figure.fit())}
    ${button(words, "save", () => figure.withWhole(saveSvg))}
  </div>`;
}

/** A button that goes forward to a step of the search's own choosing. */
export interface Jump {
  /** Its words are the messages `tree.<name>` and `tree.<name>.note`. */
  name: string;
  target(): number;
}

export function stepControls(
  words: Words,
  playback: Playback,
  jumps: readonly Jump[],
): TemplateResult {
  const { t } = words;
  const { step, lastStep, isPlaying, pace } = playback;
  const [hasPast, hasFuture] = [step > 0, step < lastStep];
  const seek = (name: keyof typeof ICONS, target: number, enabled: boolean) =>
    button(words, name, () => playback.seek(target), enabled);
  const jump = ({ name, target }: Jump) =>
    html`<button part="button" aria-disabled=${!hasFuture} title=${t(`tree.${name}.note`)} @click=${() => hasFuture && playback.seek(target())}>${t(`tree.${name}`)}</button>`;
  const slid = ({ target }: Event) => (target as HTMLInputElement).valueAsNumber;
  const place = t("tree.step", { step, last: lastStep });
  return html`<div class="tree-controls">
    <div class="tree-scrubber">
      <input
        type="range"
        min="0"
        max=${lastStep}
        .value=${live(String(step))}
        aria-label=${t("tree.scrub")}
        aria-valuetext=${place}
        @input=${(event: Event) => playback.scrub(slid(event))}
        @change=${(event: Event) => playback.seek(slid(event))}
      />
      <span class="footnote" .style=${`min-width:${t("tree.step", { step: lastStep, last: lastStep }).length * 0.9}ch`}>${place}</span>
    </div>
    <div class="tree-buttons">
      ${seek("first", 0, hasPast)}
      ${seek("back", step - 1, hasPast)}
      <button class="worded primary" part="button" @click=${() => (isPlaying ? playback.seek(step) : playback.play())}>
        ${icon(isPlaying ? "pause" : "play")}${t(isPlaying ? "tree.pause" : "tree.play")}
      </button>
      ${seek("forward", step + 1, hasFuture)}
      ${seek("last", lastStep, hasFuture)}
    </div>
    <div class="tree-buttons">
      ${jumps.map(jump)}
      ${select({
        label: t("tree.pace"),
        value: String(pace),
        values: PACES.filter((each) => each <= Math.max(3, lastStep / 5)).map(String),
        describe: (each) => t("tree.pace.rate", { count: Number(each) }),
        choose: (each) => playback.setPace(Number(each)),
      })}
    </div>
  </div>`;
}
