// The scenario editor. The draft has a preview of its own, so the battle goes on until "Play".

import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { borrow } from "../../../engine/boundary.js";
import { asPlylabError, PlylabError } from "../../../engine/error.js";
import type { Lab } from "../../../engine/lab.js";
import type { Picture } from "../../../engine/types/picture.js";
import type { TacticsState } from "../../../engine/types/tactics.js";
import { Draft } from "../../../library/draft.js";
import type { Panel } from "../../panel.js";
import codeStyles from "../../shared/code-field.css?inline";
import { CodeField, type TextPlace } from "../../shared/code-field.js";
import { documentText } from "../../shared/document-text.js";
import { draftFailure, draftList } from "../../shared/draft-list.js";
import { editRequests } from "../../shared/editor-switch.js";
import { bytesOf, fileButton, type OpenFile } from "../../shared/open-file.js";
import type { Pen } from "../../shared/pen.js";
import { saveFile } from "../../shared/save-file.js";
import { Surface } from "../../shared/surface.js";
import type { Scene, ViewHost } from "../../view.js";
import { drawField } from "../art/field.js";
import { ask } from "../battle.js";
import { Wording } from "../wording.js";
import styles from "./editor.css?inline";
import { spread } from "./spread.js";

const CHECK_AFTER_MS = 150;
/** The engine's limit. A larger file is refused unread. */
const MOST_BYTES = 1_000_000;

type Host = Pick<
  ViewHost,
  "words" | "display" | "figure" | "attribute" | "configure" | "restart" | "update"
>;

export class EditorPanel implements Panel {
  readonly styles = [codeStyles, styles];
  readonly wide = true;
  readonly #surface = new Surface();
  #code: CodeField | undefined;
  /** The draft as it last made sense. */
  #preview: TacticsState | undefined;
  #mistake: PlylabError | undefined;
  /** Why the last file was not opened. */
  #refusal: PlylabError | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #draft: Draft;
  #generation = 0;
  #thumbnail: Picture | undefined;
  #section: HTMLElement | undefined;
  #hasPlayed = false;

  constructor(
    private readonly host: Host,
    private readonly lab: Lab,
  ) {
    this.#draft = new Draft(host, {
      kind: "scenario",
      game: "tactics",
      version1Key: "tactics.draft",
      describe: () => this.#preview && { title: this.#preview.title, picture: this.#thumbnail },
    });
  }

  get isLoading(): boolean {
    return this.#draft.isLoading;
  }

  openWork(id: string): void {
    this.#draft.open(id).then(() => this.#section?.scrollIntoView({ block: "nearest" }));
  }

  fileOpener(): OpenFile {
    return this.#load;
  }

  follow(scene: Scene): void {
    const draft = this.#draft;
    if (draft.isLoading) return;
    if (editRequests.delete(scene.game)) this.#copy(scene);

    if (this.#code && draft.generation === this.#generation) return;
    [this.#generation, this.#preview] = [draft.generation, undefined];
    this.#code ??= new CodeField("", () => this.#edited());
    this.#code.text = draft.text ?? this.#sourceOf(scene);
    this.#check();
  }

  render(scene: Scene): unknown {
    const { words } = this.host;
    if (!this.#code) return nothing;
    return html`<section class="card editor" ?data-battle=${this.#hasPlayed || this.host.display.show.length > 1} ${ref(this.#arrive)}>
      <p class="title">${this.#t("title")}</p>
      <div class="commands">
        <button class="primary" part="button" aria-disabled=${scene.readonly || this.#mistake !== undefined} @click=${() => scene.readonly || this.#play()}>${this.#t("play")}</button>
        ${fileButton(this.#t("load"), this.#load, { accept: ".json,.jsonc,application/json" })}
        <button part="button" @click=${() => this.#save()}>${this.#t("save")}</button>
        <button part="button" @click=${() => this.#copy(scene)}>${this.#t("copy")}</button>
        ${draftList(words, this.#draft)}
      </div>
      ${draftFailure(words, this.#draft)}
      <div class="columns">
        <div class="code">${this.#code?.render(this.#t("text"))}</div>
        <div>
          <div class="verdict" role="status">${this.#verdict()}</div>
          ${this.#preview ? this.#picture(this.#preview) : nothing}
          <p class="footnote">${this.#draft.failure ? nothing : this.#t("note")}</p>
        </div>
      </div>
    </section>`;
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#draft.dispose();
    this.#code?.dispose();
    this.#surface.dispose();
  }

  #t(key: string, args?: Record<string, unknown>): string {
    return this.host.words.t(`tactics.editor.${key}`, args);
  }

  #edited(): void {
    this.#keep();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#checkAndKeep(), CHECK_AFTER_MS);
  }

  #keep(): void {
    this.#draft.edit(this.#code?.text ?? "");
  }

  /** The library lists a draft by the title and the picture that the check finds. */
  #checkAndKeep(): void {
    this.#check();
    this.#keep();
  }

  /** The board's own engine may lack the text. */
  #sourceOf({ game }: Scene): string {
    return spread(
      borrow(this.lab.newGame("tactics", game.options), (copy) => ask(copy, "source", {})),
    );
  }

  /** A draft that is the battle on the board stays in hand. */
  #copy(scene: Scene): void {
    if (this.#draft.text?.trim() !== this.#sourceOf(scene).trim()) this.#draft.take(undefined);
  }

  /** The panel is far down the page, so whoever pressed the button for it is taken there. */
  readonly #arrive = (section?: Element) => {
    this.#section = section as HTMLElement | undefined;
    queueMicrotask(() => {
      if (!section?.closest(".layout")?.querySelector(".opens-editor:focus")) return;
      this.#code?.focus();
      section.scrollIntoView({ block: "nearest" });
    });
  };

  #check(): void {
    this.#refusal = undefined;
    clearTimeout(this.#timer);
    try {
      const game = this.lab.newGame("tactics", { scenario: this.#code?.text });
      [this.#preview, this.#thumbnail, this.#mistake] = [game.state(), game.picture(), undefined];
      game.free();
    } catch (error) {
      this.#mistake = asPlylabError(error);
    }
    this.#code?.mark(this.#place);
    this.host.update();
  }

  get #place(): TextPlace | undefined {
    const { line, column } = this.#mistake?.args ?? {};
    return typeof line === "number" && typeof column === "number" ? { line, column } : undefined;
  }

  #verdict(): unknown {
    const [place, state] = [this.#place, this.#preview];
    if (this.#refusal) return html`<p class="message">${this.host.words.error(this.#refusal)}</p>`;
    if (this.#mistake) {
      return html`<p class="message">${this.host.words.error(this.#mistake)}
        ${place ? html`<button class="link" @click=${() => this.#code?.focus(place)}>${this.#t("go", { ...place })}</button>` : nothing}
      </p>`;
    }
    if (!state) return nothing;
    const units = [...state.units, ...state.reinforcements];
    const [first, second] = [0, 1].map((side) => units.filter((unit) => unit.side === side).length);
    return html`<p><b>${state.title}</b> ${this.#t("summary", { ...state, first, second })}</p>`;
  }

  #picture(state: TacticsState): TemplateResult {
    const { columns, rows } = state;
    const field = { state, wording: new Wording(this.host.words, state) };
    const draw = (pen: Pen) => drawField(pen, field, { x: 0, y: 0, columns, rows }, 1);
    const scene = { coords: "letters", marks: [] } as const;
    return html`<div
      class="preview"
      role="img"
      aria-label=${this.#t("preview")}
      ?data-stale=${this.#mistake !== undefined}
      .style=${`--frame:${columns / rows}`}
    >${this.#surface.render({ columns, rows, scene, ground: "plain", draw }, nothing)}</div>`;
  }

  #play(): void {
    this.#check();
    if (this.#mistake) {
      this.#code?.focus(this.#place);
      return;
    }
    this.#hasPlayed = true;
    this.host.configure({ scenario: this.#code?.text ?? null, rules: null });
    // The same text again changes no attribute, and should still start afresh.
    this.host.restart();
    const play = this.#section?.closest(".layout")?.querySelector(".play");
    queueMicrotask(() => {
      play?.scrollIntoView({ block: "nearest" });
      play?.querySelector<HTMLElement>('.stage [tabindex="0"]')?.focus({ preventScroll: true });
    });
  }

  #save(): void {
    const name = this.#preview?.title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-");
    const contents = new Blob([this.#code?.text ?? ""], { type: "application/json" });
    saveFile(`${name ?? "scenario"}.json`, contents);
  }

  readonly #load = async (file: File): Promise<void> => {
    // The file may have been dropped on the board, far above.
    this.#section?.scrollIntoView({ block: "nearest" });
    try {
      if (file.size > MOST_BYTES) {
        const args = { size: file.size, limit: MOST_BYTES };
        throw new PlylabError("scenario-too-large", args, `${file.name} is larger than 1 MB.`);
      }
      const text = documentText(file.name, await bytesOf(file));
      this.#draft.take(text);
      if (this.#code) this.#code.text = text;
      this.#checkAndKeep();
    } catch (error) {
      this.#refusal = asPlylabError(error);
      this.host.update();
    }
  };
}
