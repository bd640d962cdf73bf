import { html, nothing, type TemplateResult } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import { asPlylabError, type PlylabError } from "../../engine/error.js";
import type { Fence } from "../../games/shared/fences.js";
import { iconButton } from "../../games/shared/icon-button.js";
import { icon } from "../../games/shared/icons.js";
import { saveFile } from "../../games/shared/save-file.js";
import { savePng } from "../../games/shared/save-png.js";
import { LANGUAGES } from "../../locales/languages.js";
import { select } from "../../panels/fields.js";
import type { Panel, PanelHost } from "../../panels/panel.js";
import { sceneOf } from "../scene.js";
import type { Session } from "../state.js";
import { Builder, type Choices, type Figure } from "./figure.js";
import { recordGif } from "./gif.js";
import { type Heights, Preview, WIDTHS, type Width } from "./preview.js";
import styles from "./share.css?inline";
import * as snippets from "./snippets.js";

type Host = Pick<PanelHost, "words" | "module" | "lab" | "attribute" | "site" | "update">;

/** Copies the game's link, and builds a figure of it for an author's page. */
export class ShareDialog implements Panel {
  readonly styles = [styles];
  readonly #dialog = createRef<HTMLDialogElement>();
  readonly #link: string;
  readonly #builder: Builder;
  readonly #preview: Preview;
  readonly #choices: Choices;
  #figure: Figure;
  #format = "tag";
  #copied: string | undefined;
  /** The file that is being made. */
  #saving: string | undefined;
  #failure: PlylabError | undefined;

  constructor(
    private readonly host: Host,
    /** That of the widget which is being shared. */
    private readonly shared: Session,
  ) {
    this.#link = shared.sharedLink ?? "";
    const looks = shared.view?.impliedLooks?.(sceneOf(shared)) ?? {};
    this.#builder = new Builder(host, this.#link, listingOf(shared) ?? [], looks);
    this.#choices = this.#builder.firstChoices;
    this.#figure = this.#builder.build(this.#choices);
    this.#preview = new Preview(host, (session) => this.#takeEdits(session));
    // After the drawing that follows.
    queueMicrotask(() => {
      this.#dialog.value?.showModal();
      this.#preview.show(this.#figure);
    });
  }

  render(): TemplateResult {
    const { words, site } = this.host;
    const { t } = words;
    const close = () => this.#dialog.value?.close();
    // Neither a frame nor the app can load an author's own game.
    const isOwn = "src" in this.#figure.attributes;
    const formats = site && !isOwn ? ["tag", "markdown", "iframe"] : ["tag", "markdown"];
    const setFormat = (format: string) => {
      [this.#format, this.#copied] = [format, undefined];
      this.host.update();
    };
    return html`<dialog
      class="share"
      aria-label=${t("share.title")}
      ${ref(this.#dialog)}
      @close=${this.#closed}
      @click=${(event: Event) => event.target === this.#dialog.value && close()}
    ><div>
      <div class="dialog-head">
        <strong>${t("share.title")}</strong>
        ${iconButton(t("control.close"), icon("close"), close)}
      </div>
      ${this.#snippet("link", `${(!isOwn && site?.href) || ""}#${this.#link}`)}
      <div class="builder">
        <div class="fields"><strong>${t("share.figure")}</strong>${this.#fields()}</div>
        <div class="share-stage">
          ${this.#switch("width", Object.keys(WIDTHS), this.#preview.width, (width) => this.#preview.setWidth(width as Width))}
          ${this.#preview.render()}
        </div>
        <div class="share-output">
          ${this.#switch("format", formats, this.#format, setFormat)}
          ${this.#snippet(this.#format, this.#text())}
          <div class="share-files">${this.#files()}</div>
          <div role="alert">${this.#failure ? html`<p class="message">${words.error(this.#failure)}</p>` : nothing}</div>
        </div>
      </div>
      <span class="visually-hidden" role="status">${this.#copied ? t("share.copied") : nothing}</span>
    </div></dialog>`;
  }

  dispose(): void {
    this.#preview.dispose();
  }

  readonly #closed = () => {
    this.shared.sharedLink = undefined;
    this.host.update();
  };

  #takeEdits(preview: Session): void {
    const [{ kind }, { element }] = [this.#choices, preview.widget];
    if (!this.#builder.takeEdits(kind, this.#figure, element, listingOf(preview))) return;
    [this.#figure, this.#copied] = [this.#builder.build(this.#choices), undefined];
    this.#preview.follow(this.#figure);
    this.host.update();
  }

  #fields(): TemplateResult[] {
    const { t } = this.host.words;
    const offers = this.#builder.offers(this.#choices, Object.keys(LANGUAGES));
    const names: Record<string, string> = LANGUAGES;
    return Object.entries(offers).map(([name, values]) => {
      const label = t(`share.${name}`);
      const describe = (value: string) =>
        name === "level"
          ? t(`level.${value}`)
          : (names[value] ?? t(`share.${name}.${value || "auto"}`));
      const choose = (value: string) => {
        this.#figure = this.#builder.build(Object.assign(this.#choices, { [name]: value }));
        this.#copied = undefined;
        this.#preview.show(this.#figure);
        this.host.update();
      };
      const value = this.#choices[name as keyof Choices];
      return html`<label>${label}${select({ label, value, values, describe, choose })}</label>`;
    });
  }

  #switch(name: string, values: string[], chosen: string, choose: (value: string) => void) {
    const { t } = this.host.words;
    const button = (value: string) =>
      html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>${t(`share.${value}`)}</button>`;
    return html`<div class="share-switch" role="group" aria-label=${t(`share.${name}`)}>${values.map(button)}</div>`;
  }

  /** A frame cannot follow the width, so it fits the one on show. */
  #text(): string | undefined {
    const { site, words } = this.host;
    const { heights, width } = this.#preview;
    if (!heights) return undefined;
    if (this.#format === "iframe" && site)
      return snippets.iframe(this.#figure, heights[width], site, words.t("share.frame-title"));
    const write = this.#format === "markdown" ? snippets.markdown : snippets.html;
    return write(this.#figure, heights, site);
  }

  #snippet(kind: string, text: string | undefined): TemplateResult {
    const { t } = this.host.words;
    const copy = async ({ currentTarget }: Event) => {
      if (!text) return;
      (currentTarget as Element).parentElement?.querySelector("textarea")?.select();
      this.#copied = (await copyText(text)) ? kind : undefined;
      this.host.update();
    };
    return html`<div class="snippet" data-kind=${kind}>
      <label for=${`share-${kind}`}><b>${t(`share.${kind}`)}</b> <span class="footnote">${t(`share.${kind}.note`)}</span></label>
      <textarea id=${`share-${kind}`} readonly rows=${kind === "link" ? 1 : 8} .value=${text ?? ""}></textarea>
      <button aria-label=${t(`share.${kind}.copy`)} aria-disabled=${!text} @click=${copy}>${t(this.#copied === kind ? "share.copied" : "share.copy")}</button>
    </div>`;
  }

  #files(): unknown[] {
    const { words, site, module } = this.host;
    const { session, heights } = this.#preview;
    const button = (name: string, save: () => unknown) =>
      html`<button class="link" aria-disabled=${!heights || !!this.#saving} @click=${() => heights && !this.#saving && this.#save(name, save)}>${words.t(this.#saving === name ? "share.saving" : `share.save.${name}`)}</button>`;
    const page = async (from: URL, heights: Heights) => {
      const text = await snippets.wholePage(
        this.#figure,
        heights,
        from,
        words.t("share.frame-title"),
      );
      saveFile(`plylab-${module.name}.html`, new Blob([text], { type: "text/html" }));
    };
    const gif = async (place: HTMLElement) => {
      const theme = place.closest<HTMLElement>(".root")?.dataset.theme ?? "auto";
      const file = await recordGif(
        this.#link,
        place,
        this.#choices.theme === "auto" ? theme : this.#choices.theme,
      );
      if (file) saveFile(`plylab-${module.name}.gif`, file);
    };
    const board = session?.settings.hasBoard ? session.view?.canvas : undefined;
    // The preview's tree is the one that was chosen, but its learner has not been trained.
    const tree = session?.panels.get("tree");
    const hasTree = tree && !/pseudocode|practice/.test(this.#choices.kind);
    const saveCurve =
      this.shared.panels.get("training")?.savePicture ??
      session?.panels.get("training")?.savePicture;
    const dialog = this.#dialog.value;
    return [
      site ? button("page", () => heights && page(site, heights)) : nothing,
      hasTree ? button("svg", () => tree.savePicture?.()) : nothing,
      saveCurve ? button("curve", saveCurve) : nothing,
      board ? button("png", () => savePng(module.name, board)) : nothing,
      board && dialog && session?.loop.timeline.ply ? button("gif", () => gif(dialog)) : nothing,
    ];
  }

  async #save(name: string, save: () => unknown): Promise<void> {
    [this.#saving, this.#failure] = [name, undefined];
    this.host.update();
    try {
      await save();
    } catch (thrown) {
      this.#failure = asPlylabError(thrown);
    }
    this.#saving = undefined;
    this.host.update();
  }
}

/** The example needs no fence. */
function listingOf({ bot }: Session): Fence[] | undefined {
  if (!bot) return undefined;
  const { source, original, hasListing } = bot.text;
  const fence = (text: string, isHidden: boolean) => ({
    language: source.language,
    text: `${text.trimEnd()}\n`,
    isHidden,
  });
  return [
    ...(hasListing || source.code !== original ? [fence(source.code, false)] : []),
    ...(source.glue ? [fence(source.glue, true)] : []),
  ];
}

/** Falls back on copying the selection, for pages without HTTPS and frames without permission. */
async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
