import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { childrenOf, type MoveNode } from "../../engine/game-tree.js";
import type { Scene } from "../../games/view.js";
import type { Panel, PanelHost } from "../panel.js";
import { LineEditor, type LineEditorHost } from "./line-editor.js";
import styles from "./moves.css?inline";

/** A game may have thousands of moves, so a long list shows only this many around the current one. */
const MOST_SHOWN = 240;
const MOST_SHOWN_IN_PLAY = 24;

type Host = Pick<PanelHost, "words" | "display" | "seek" | "moveLabel"> & LineEditorHost;

/** The line in view, with its comments and the moves that branch from it. Each shows its position. */
export class MovesPanel implements Panel {
  readonly styles = [styles];
  #list: Element | undefined;
  #revealed: MoveNode | undefined;
  readonly #editor: LineEditor;

  constructor(private readonly host: Host) {
    this.#editor = new LineEditor(host);
  }

  follow(scene: Scene): void {
    const { moves, ply } = scene;
    this.#editor.follow(scene);
    if (moves[ply - 1] !== this.#revealed) requestAnimationFrame(() => this.#revealCurrent());
    this.#revealed = moves[ply - 1];
  }

  render(scene: Scene): unknown {
    const { t, number } = this.host.words;
    const { moves, ply, tree } = scene;
    // Until there is a move, a newcomer's room is better spent on how to play.
    if (!tree.root.next && !tree.changes && this.host.display.show.includes("help")) return nothing;
    const { name, first: opener, second, result, event, date } = tree.tags;
    const tags = [name, [opener, second].filter(Boolean).join(" – "), result, event, date].filter(
      Boolean,
    );
    const count = scene.running && moves.length > MOST_SHOWN ? MOST_SHOWN_IN_PLAY : MOST_SHOWN;
    const first =
      moves.length <= count ? 0 : Math.max(0, Math.min(moves.length, ply + count / 4) - count);
    const items = moves
      .slice(first, first + count)
      .map((move, index) => this.#item(move, first + index + 1, scene));
    const beyond = first + count < moves.length ? [] : childrenOf(moves.at(-1) ?? tree.root);
    items.push(...beyond.map((node) => this.#variation(node, moves.length + 1)));

    return html`<details class="card" open>
      <summary>${t("moves.title")} <span class="summary-note">${number(moves.length)}</span></summary>
      ${tags.length > 0 ? html`<p class="footnote tags">${tags.join(" · ")}</p>` : nothing}
      ${tree.root.comment ? html`<p class="comment" tabindex="0">${tree.root.comment}</p>` : nothing}
      ${
        items.length === 0
          ? html`<p class="quiet">${t("moves.none")}</p>`
          : html`<ol class="moves" ${ref(this.#keepList)} @keydown=${(event: KeyboardEvent) => this.#key(event, scene)}>${items}</ol>`
      }
      ${this.#editor.render(scene)}
    </details>`;
  }

  readonly #keepList = (list?: Element) => {
    this.#list = list;
  };

  #item(node: MoveNode, number: number, { ply, humans }: Scene): TemplateResult {
    const { move, side, parent, comment } = node;
    const others = childrenOf(parent).filter((each) => each !== node);
    return html`<li><button
      aria-current=${number === ply}
      ?data-undone=${number > ply}
      tabindex=${number === Math.max(1, ply) ? 0 : -1}
      @click=${() => this.host.seek(number)}
    ><span class="number">${number}</span>${humans.length > 1 ? html`<span class="token" data-side=${side}></span>` : ""}${this.host.moveLabel(move, parent)}</button></li>${others.map((other) => this.#variation(other, number))}${comment ? html`<li class="comment">${comment}</li>` : nothing}`;
  }

  #variation(node: MoveNode, number: number): TemplateResult {
    const move = this.host.moveLabel(node.move, node.parent);
    const label = this.host.words.t("moves.variation", { number, move });
    return html`<li><button class="variation" aria-label=${label} title=${label} @click=${() => this.host.goTo(node)}>${move}${node.next ? " …" : ""}</button></li>`;
  }

  #key(event: KeyboardEvent, { ply, moves }: Scene): void {
    const targets: Record<string, number> = {
      ArrowLeft: ply - 1,
      ArrowRight: ply + 1,
      Home: 0,
      End: moves.length,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    this.host.seek(Math.max(0, Math.min(moves.length, target)));
  }

  /** Scrolls the list alone: `scrollIntoView` would move the host's page too. */
  #revealCurrent(): void {
    const list = this.#list;
    const current = list?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!list || !current) return;
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
    if (list.matches(":focus-within")) current.focus({ preventScroll: true });
  }
}
