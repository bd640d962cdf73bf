import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { asPlylabError, type PlylabError } from "../../../engine/error.js";
import type { PanelHost } from "../../panel.js";
import type { SearchLoader } from "./loader.js";

const EXAMPLE = "[[3,12,8],[2,4,6],[14,5,2]]";
const LAST_TYPED = "tree.typed";

/** The field in which a reader types a tree of numbers. Only a good tree reaches the attribute. */
export class Editor {
  #tree = "";
  #draft: string;
  #fault: PlylabError | undefined;
  #hasLeftGame = false;

  constructor(
    private readonly host: Pick<
      PanelHost,
      "words" | "display" | "store" | "attribute" | "configure" | "update"
    >,
    private readonly loader: SearchLoader,
  ) {
    const typed = host.store.get(LAST_TYPED);
    this.#draft = typeof typed === "string" ? typed : EXAMPLE;
  }

  /** `tree` is the attribute's text. */
  follow(tree: string): void {
    if (tree && tree !== this.#tree) [this.#draft, this.#fault] = [tree, undefined];
    this.#tree = tree;
  }

  /** `more` stands under the field. */
  render(more: unknown): TemplateResult {
    const { t, error } = this.host.words;
    const tree = this.#tree;
    const { show, controls } = this.host.display;
    const hasGame =
      tree !== "" && (this.#hasLeftGame || show.length > 1 || controls.includes("settings"));
    return html`<details class="card tree-editor extra" ?open=${tree !== ""}>
      <summary>${t("tree.editor")}</summary>
      <div class="tree-entry">
        <textarea
          rows=${Math.min(6, Math.max(this.#draft.split("\n").length, Math.ceil(this.#draft.length / 60)))}
          spellcheck="false"
          autocapitalize="off"
          aria-label=${t("tree.editor.field")}
          aria-describedby="tree-editor-note"
          aria-invalid=${this.#fault !== undefined}
          .value=${live(this.#draft)}
          @input=${this.#typed}
          @keydown=${this.#pressed}
        ></textarea>
        <button part="button" @click=${() => this.#apply()}>${t("tree.editor.apply")}</button>
        ${hasGame ? html`<button part="button" @click=${this.#leave}>${t("tree.editor.leave")}</button>` : nothing}
      </div>
      <div aria-live="assertive">${this.#fault ? html`<p class="message">${error(this.#fault)}</p>` : nothing}</div>
      <p class="footnote" id="tree-editor-note">${t("tree.editor.note")}</p>
      ${more}
    </details>`;
  }

  /** A reader who has yet to step through one tree is not shown the end of the next. */
  take(tree: string, more: Record<string, string> = {}): void {
    this.#hasLeftGame ||= !this.#tree;
    const isAtStart = this.host.attribute("tree-step") === "0";
    this.host.configure({ tree, "tree-step": isAtStart ? "0" : null, ...more });
  }

  readonly #typed = ({ target }: Event) => {
    this.#draft = (target as HTMLTextAreaElement).value;
    this.host.store.set(LAST_TYPED, this.#draft);
    this.host.update();
  };

  readonly #pressed = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    this.#apply();
  };

  readonly #leave = () => {
    this.host.configure({ show: this.host.display.show.join(" "), tree: null, "tree-step": null });
  };

  async #apply(): Promise<void> {
    const text = this.#draft;
    try {
      await this.loader.check(text);
      this.#fault = undefined;
      this.take(text.trim());
    } catch (thrown) {
      this.#fault = asPlylabError(thrown);
    }
    this.host.update();
  }
}
