// Opens a game's records by paste, drop or file, and saves them.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { asPlylabError, type PlylabError } from "../../engine/error.js";
import type { Game } from "../../engine/game.js";
import { endOfLine, lineTo, type Player } from "../../engine/game-tree.js";
import type { Lab } from "../../engine/lab.js";
import type {
  Reading,
  RecordFormatInfo,
  RecordOptions,
  RecordSource,
} from "../../engine/record.js";
import { bytesOf, fileButton, type OpenFile } from "../../games/shared/open-file.js";
import { saveFile } from "../../games/shared/save-file.js";
import type { Scene } from "../../games/view.js";
import { select } from "../fields.js";
import type { PanelHost } from "../panel.js";
import { fromRecord, toRecord } from "./record-tree.js";

/** The record last read. */
interface Source extends Reading {
  record: RecordSource;
  options: RecordOptions;
  /** Its moves. The board takes over `game`, and frees it. */
  moves: string[];
  isOnBoard: boolean;
}

export class Records {
  readonly #formats: RecordFormatInfo[];
  #text = "";
  /** For what a record leaves unsaid: the options of the last board that held no record. */
  #options: RecordOptions = {};
  #source: Source | undefined;
  #refusal: PlylabError | undefined;

  constructor(
    private readonly host: Pick<PanelHost, "module" | "words" | "replay" | "update">,
    private readonly lab: Lab,
  ) {
    this.#formats = lab.formats(host.module.name);
  }

  render(scene: Scene): TemplateResult {
    const { t, error } = this.host.words;
    const openText = () => this.#open(this.#text, this.#options);
    const typed = ({ target }: Event) => {
      this.#text = (target as HTMLTextAreaElement).value;
    };
    const dropped = (event: DragEvent) => {
      const text = event.dataTransfer?.getData("text/plain");
      if (!text || event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#text = text;
      openText();
    };
    const save = (format: RecordFormatInfo) =>
      html`<button class="link" @click=${() => this.#save(scene, format)}>${t(`analysis.save.${format.name}`)}</button>`;
    return html`<p class="title">${t("analysis.record")}</p>
      <textarea
        rows="2"
        spellcheck="false"
        autocapitalize="off"
        aria-label=${t(`analysis.${scene.game.name}.paste`)}
        placeholder=${t(`analysis.${scene.game.name}.paste`)}
        .value=${live(this.#text)}
        @input=${typed}
        @drop=${dropped}
      ></textarea>
      <div class="actions">
        <button part="button" @click=${openText}>${t("analysis.open")}</button>
        ${fileButton(t("analysis.open-file"), this.openFile)}
        <span class="actions">${this.#formats.map(save)}</span>
      </div>
      <div role="alert">${this.#refusal ? html`<p class="message">${error(this.#refusal)}</p>` : this.#remarks()}</div>`;
  }

  follow({ game, state, tree }: Scene): void {
    // What was said of a record goes when the record does.
    if (this.#source?.isOnBoard && this.#source.game !== game) this.#source = undefined;
    const chosen = tree.isRecord ? {} : this.host.module.settled?.(state);
    this.#options = { ...this.#options, ...chosen, game: game.name, number: 1 };
  }

  readonly openFile: OpenFile = (file) =>
    bytesOf(file).then(
      (bytes) => this.#open(bytes, this.#options),
      (thrown) => this.#refuse(thrown),
    );

  #open(record: RecordSource, options: RecordOptions): void {
    try {
      const reading = this.lab.readRecord(record, options);
      this.#refusal = undefined;
      this.#source = { ...reading, record, options, moves: reading.game.history, isOnBoard: false };
      if (reading.fault) this.host.update();
      else this.#show(this.#source);
    } catch (thrown) {
      this.#refuse(thrown);
    }
  }

  #show(source: Source): void {
    source.isOnBoard = true;
    this.host.replay(source.game, source.moves.length, fromRecord(source.game.tree));
  }

  #refuse(thrown: unknown): void {
    this.#refusal = asPlylabError(thrown);
    this.host.update();
  }

  #remarks(): unknown {
    const source = this.#source;
    if (!source) return nothing;
    const { t, error } = this.host.words;
    const { fault, omitted, count, moves, options, isOnBoard } = source;
    const offer = html`<button class="link" @click=${() => this.#show(source)}>${t(moves.length > 0 ? "analysis.open-part" : "analysis.open-start", { count: moves.length })}</button>`;
    const games = () =>
      select({
        label: t("analysis.which"),
        value: String(options.number),
        values: Array.from({ length: count }, (_, index) => String(index + 1)),
        describe: (number) => t("analysis.game-number", { number, total: count }),
        choose: (number) => this.#open(source.record, { ...options, number: Number(number) }),
      });
    return html`${fault ? html`<p class="message">${error(fault)} ${isOnBoard ? nothing : offer}</p>` : nothing}
      ${count > 1 ? games() : nothing}
      ${omitted.map(({ kind, text }) => html`<p class="footnote">${t(`analysis.omitted.${kind}`, { text })}</p>`)}`;
  }

  /** A format without variations gets the line in view. */
  #save({ game, moves, tree }: Scene, { name, extension, hasVariations }: RecordFormatInfo): void {
    const { t } = this.host.words;
    const whole: Game = this.lab.newGame(game.name, game.options);
    const nameOf = ({ agent, level }: Player = {}) =>
      agent && `Plylab: ${level ? t("settings.summary", { agent, level }) : t(`agent.${agent}`)}`;
    try {
      const line = hasVariations ? lineTo(endOfLine(tree.root)) : moves;
      whole.playAll(line.map(({ move }) => move).join(" "));
      whole.tree = toRecord(tree, Array.from(tree.players, nameOf));
      saveFile(`${game.name}.${extension}`, new Blob([whole.toRecord(name)]));
    } catch (thrown) {
      this.#refuse(thrown);
    } finally {
      whole.free();
    }
  }
}
