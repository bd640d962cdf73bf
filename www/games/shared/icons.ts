import { html, type TemplateResult } from "lit-html";

const SPEAKER = "M4 9.5v5h3.5L12 18.5V5.5L7.5 9.5z";

/** Outlines on a 24-unit square. */
const PATHS = {
  undo: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  redo: "m16 5 4 4-4 4M20 9H9.5a5 5 0 0 0 0 10H14",
  restart: "M5 4.5V9h4.5M5.2 9A7.5 7.5 0 1 1 4.6 13.5",
  hint: "M9.5 20.5h5M9.5 17v-1.5a6 6 0 1 1 5 0V17z",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  step: "M6 6v12l8.5-6zM18 6v12",
  share: "M12 15V4M8 8l4-4 4 4M5 13v6.5h14V13",
  close: "m6 6 12 12M18 6 6 18",
  sound: `${SPEAKER}M15.5 9.5a3.5 3.5 0 0 1 0 5M18 7a7 7 0 0 1 0 10`,
  mute: `${SPEAKER}m12 0 5 5m0-5-5 5`,
  dark: "M19.5 14.5a8 8 0 0 1-10-10 8 8 0 1 0 10 10z",
  light:
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 3v1.5m0 15V21m9-9h-1.5m-15 0H3m15.4-6.4-1.1 1.1M6.7 17.3l-1.1 1.1m12.8 0-1.1-1.1M6.7 6.7 5.6 5.6",
  language:
    "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M3.5 12h17M12 3.5c-5 5-5 12 0 17 5-5 5-12 0-17",
  embed: "m8 8-4 4 4 4m8-8 4 4-4 4M13.5 6l-3 12",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  left: "m15 6-6 6 6 6",
  right: "m9 6 6 6-6 6",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return outline(PATHS[name]);
}

/** An icon of a part's own. */
export function outline(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
