import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { iconButton } from "../games/shared/icon-button.js";
import { type IconName, icon } from "../games/shared/icons.js";
import type { Scene } from "../games/view.js";
import type { PanelHost } from "./panel.js";

const LONGEST_PAUSE_MS = 600;
const SHORTEST_PAUSE_MS = 30;
/** A long game is replayed faster, so that it takes about this long. */
const WHOLE_GAME_MS = 40_000;

export type ScrubberHost = Pick<PanelHost, "words" | "visible" | "seek">;

/** Steps, plays and scrubs through the moves of the game on the board. */
export class Scrubber {
  #timer: ReturnType<typeof setInterval> | undefined;
  #scene: Scene | undefined;

  constructor(private readonly host: ScrubberHost) {}

  follow(scene: Scene): void {
    if (scene.game !== this.#scene?.game || !this.host.visible) this.stop();
    this.#scene = scene;
  }

  render(scene: Scene): TemplateResult {
    const { t } = this.host.words;
    const { ply, moves } = scene;
    const place = t("scrubber.place", { ply, total: moves.length });
    const button = (name: string, picture: IconName, enabled: boolean, action: () => void) =>
      iconButton(t(name), icon(picture), action, enabled);
    const isPlaying = this.#timer !== undefined;
    const toggle = () => (isPlaying ? this.#go(ply) : this.#play(scene));
    return html`<div class="scrubber">
      ${button("scrubber.back", "left", ply > 0, () => this.#go(ply - 1))}
      ${button(isPlaying ? "scrubber.pause" : "scrubber.play", isPlaying ? "pause" : "play", moves.length > 0, toggle)}
      ${button("scrubber.forward", "right", ply < moves.length, () => this.#go(ply + 1))}
      <label>
        <span class="footnote">${place}</span>
        <input
          type="range"
          max=${moves.length}
          .value=${live(String(ply))}
          @input=${({ target }: Event) => this.#go(Number((target as HTMLInputElement).value))}
        />
      </label>
    </div>`;
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #go(ply: number): void {
    this.stop();
    this.host.seek(ply);
  }

  #play({ game, ply, moves: { length } }: Scene): void {
    const pause = Math.min(LONGEST_PAUSE_MS, Math.max(SHORTEST_PAUSE_MS, WHOLE_GAME_MS / length));
    const stride = Math.ceil((length * pause) / WHOLE_GAME_MS - 0.01);
    this.#timer = setInterval(() => {
      const scene = this.#scene;
      if (scene?.game !== game) return this.stop();
      const next = Math.min(scene.moves.length, scene.ply + stride);
      if (next === scene.moves.length) this.stop();
      this.host.seek(next);
    }, pause);
    this.host.seek(ply === length ? 0 : ply + 1);
  }
}
