// The library: all of a reader's work, to open, rename, delete, export and import.

import { html, nothing, render, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { keepingFocus } from "../../element/focus.js";
import { PlylabError } from "../../engine/error.js";
import { documentText } from "../../games/shared/document-text.js";
import { iconButton } from "../../games/shared/icon-button.js";
import { icon } from "../../games/shared/icons.js";
import { fileButton } from "../../games/shared/open-file.js";
import pictureStyles from "../../games/shared/picture.css?inline";
import { saveFile } from "../../games/shared/save-file.js";
import { exportLibrary, importLibrary } from "../../library/archive.js";
import { type Entry, KINDS } from "../../library/entry.js";
import type { Words } from "../../locales/index.js";
import { loadMessages } from "../../locales/languages.js";
import { library } from "../storage.js";
import styles from "./library.css?inline";
import { type RowActions, row } from "./row.js";

const PAGE = 30;
const LISTS = ["all", ...KINDS, "deleted"];

const sheet = new CSSStyleSheet();
sheet.replaceSync(pictureStyles + styles);
document.adoptedStyleSheets.push(sheet);

interface Host {
  words: Words;
  open(entry: Entry): void;
  /** Given if the game on the board is not kept. */
  keep?(): Promise<void>;
  closed(): void;
}

export function openLibrary(host: Host): void {
  if (!document.querySelector("dialog.library")) new LibraryDialog(host).show();
}

class LibraryDialog {
  readonly #dialog = document.createElement("dialog");
  #list = "all";
  #count = PAGE;
  /** One more than is shown, if there are more. Undefined until they are read. */
  #entries: Entry[] | undefined;
  /** The entry that is being renamed, or is about to be erased. */
  #edited: string | undefined;
  /** What the last action did, or why it failed. */
  #news: { text: string; isFailure?: boolean; undo?(): void } | undefined;

  constructor(private readonly host: Host) {}

  show(): void {
    const dialog = this.#dialog;
    dialog.className = "library";
    dialog.ariaLabel = this.host.words.t("app.library");
    // It is about the page that it was opened on.
    const leave = () => dialog.close();
    addEventListener("popstate", leave);
    dialog.addEventListener("close", () => {
      removeEventListener("popstate", leave);
      dialog.remove();
      for (const listener of library.listeners) listener();
      this.host.closed();
    });
    // A click changes what lies under the pointer, so the second of a double click is for nothing.
    const ignoreSecond = (event: MouseEvent) => event.detail > 1 && event.stopPropagation();
    dialog.addEventListener("click", ignoreSecond, { capture: true });
    this.#draw();
    document.body.append(dialog);
    dialog.showModal();
    this.#do();
  }

  readonly #actions: RowActions = {
    open: (entry) => {
      this.#dialog.close();
      this.host.open(entry);
    },
    edit: (entry) => {
      this.#edited = entry?.id;
      // A field that loses the focus says so in the middle of a drawing.
      queueMicrotask(() => this.#draw());
    },
    rename: ({ id }, name) => this.#do(() => library.change(id, { name })),
    erase: ({ id }) => this.#do(() => library.erase(id)),
    setDeleted: (entry, isDeleted) =>
      this.#do(async () => {
        await library.change(entry.id, { isDeleted });
        const undo = () => this.#actions.setDeleted(entry, false);
        if (isDeleted) this.#news = { text: this.host.words.t("library.deleted"), undo };
      }),
  };

  /** Changes something, and then reads the list again. */
  async #do(action?: () => unknown): Promise<void> {
    const { words } = this.host;
    this.#news = undefined;
    try {
      await action?.();
      const list = this.#list;
      const entries = await library.list(list, this.#count + 1);
      const games = new Set(entries.map(({ game }) => game));
      await Promise.allSettled([...games].map((game) => loadMessages(words.language, game)));
      if (list === this.#list) this.#entries = entries;
    } catch (error) {
      const text =
        error instanceof PlylabError ? words.error(error) : words.t("library.unavailable");
      this.#news = { text, isFailure: true };
    }
    this.#draw();
  }

  #draw(): void {
    keepingFocus(document, () => render(this.#content(), this.#dialog));
  }

  #content(): TemplateResult {
    const { words, keep } = this.host;
    const { t } = words;
    const [entries, news] = [this.#entries, this.#news];
    const tab = (list: string) =>
      html`<button aria-pressed=${list === this.#list} @click=${() => this.#choose(list)}>${t(`library.list.${list}`)}</button>`;
    const rows = repeat(
      entries?.slice(0, this.#count) ?? [],
      ({ id }) => id,
      (entry) => row(words, entry, entry.id === this.#edited, this.#actions),
    );
    const more = () => this.#do(() => (this.#count += PAGE));
    return html`<div class="head">
        <h2>${t("app.library")}</h2>
        ${iconButton(t("control.close"), icon("close"), () => this.#dialog.close())}
      </div>
      <div class="lists" role="group" aria-label=${t("library.lists")}>${LISTS.map(tab)}</div>
      <div class="works">
        ${keep ? html`<p class="offer">${t("library.unkept")} <button @click=${() => this.#keep()}>${t("library.keep")}</button></p>` : nothing}
        ${entries?.length === 0 ? html`<p class="empty">${t(this.#list === "deleted" ? "library.none.deleted" : "library.none")}</p>` : html`<ul>${rows}</ul>`}
        ${entries && entries.length > this.#count ? html`<button class="more" @click=${more}>${t("library.more")}</button>` : nothing}
      </div>
      <div role="status">
        ${library.hasUnsaved() ? html`<p class="notice">${t("app.unsaved")}</p>` : nothing}
        ${news ? html`<p class=${news.isFailure ? "notice" : "offer"}>${news.text} ${news.undo ? html`<button @click=${news.undo}>${t("library.undo")}</button>` : nothing}</p>` : nothing}
      </div>
      <div class="foot">
        <p>${t("library.note")}</p>
        <button @click=${() => this.#do(async () => saveFile("plylab-library.json", await exportLibrary(library)))}>${t("library.export")}</button>
        ${fileButton(t("library.import"), (file) => this.#do(() => this.#import(file)), { accept: ".json,application/json" })}
      </div>`;
  }

  #choose(list: string): void {
    [this.#list, this.#count, this.#edited] = [list, PAGE, undefined];
    this.#do();
  }

  #keep(): void {
    const { keep } = this.host;
    this.host.keep = undefined;
    this.#do(keep);
  }

  async #import(file: File): Promise<void> {
    const { t } = this.host.words;
    const counts = await importLibrary(
      library,
      documentText(file.name, new Uint8Array(await file.arrayBuffer())),
    );
    const said = Object.entries(counts).filter(([name, count]) => count > 0 || name === "added");
    this.#news = {
      text: said.map(([name, count]) => t(`library.imported.${name}`, { count })).join(" "),
    };
  }
}
