// The position editor. It works on a draft, so the game stays as it is until "Play from here".

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { borrow } from "../../../engine/boundary.js";
import { asPlylabError, type PlylabError } from "../../../engine/error.js";
import type { Side } from "../../../engine/game.js";
import type { Picture } from "../../../engine/types/picture.js";
import type { XiangqiPiece } from "../../../engine/types/xiangqi.js";
import { Draft } from "../../../library/draft.js";
import type { Panel } from "../../panel.js";
import { draftFailure, draftList } from "../../shared/draft-list.js";
import { editRequests, withoutEditor } from "../../shared/editor-switch.js";
import { iconButton } from "../../shared/icon-button.js";
import { icon, outline } from "../../shared/icons.js";
import type { Scene, ViewHost } from "../../view.js";
import { drawRing, drawStop } from "../art/marks.js";
import { pieceIcon } from "../art/pieces.js";
import { KINDS } from "../art/signs.js";
import { Board } from "../board.js";
import { isFlipped, looksOf } from "../looks.js";
import { COLUMNS, cellOf, type Pieces, pointNamed, ROWS } from "../points.js";
import styles from "./editor.css?inline";
import { readFen, type Setup, writeFen } from "./fen.js";

/** What a click on the board does. */
type Tool = XiangqiPiece | "move" | "remove";

const EMPTY: Pieces = Array.from({ length: COLUMNS * ROWS }, () => null);
const SIDES: Side[] = [0, 1];
const ICONS = {
  move: "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5m-5 13L12 21l2.5-2.5m-9-9L3 12l2.5 2.5m13-5L21 12l-2.5 2.5",
  remove: "M5 7h14M10 7V4.5h4V7M7 7l1 12.5h8L17 7",
};

export class EditorPanel implements Panel {
  readonly styles = [styles];
  readonly isAlone = true;
  readonly #board: Board;
  readonly #draft: Draft;
  /** The draft's text, or the board's position while there is no draft. */
  #fen: string | undefined;
  /** The last text that filled the board. */
  #setup: Setup = { pieces: EMPTY, turn: 0 };
  #mistake: PlylabError | undefined;
  #tool: Tool = "move";
  #selected: number | undefined;
  #section: Element | undefined;
  /** Whether the reader has just pressed the button for it, which has gone with the board. */
  #wantsFocus = false;

  constructor(private readonly host: ViewHost) {
    this.#board = new Board(host);
    this.#draft = new Draft(host, {
      kind: "scenario",
      game: "xiangqi",
      describe: () => ({
        title: host.words.t("xiangqi.editor.draft"),
        picture: pictureOf(this.#setup.pieces),
      }),
    });
  }

  get isLoading(): boolean {
    return this.#draft.isLoading;
  }

  openWork(id: string): void {
    this.#draft.open(id);
  }

  follow({ game, humans }: Scene): void {
    const draft = this.#draft;
    if (draft.isLoading) return;
    if (editRequests.delete(game)) {
      this.#wantsFocus = true;
      // Two AIs would play on unseen.
      if (!humans.includes(true)) this.host.run(false);
      // An earlier draft stays in the library, and one that is on the board stays in hand.
      const [drafted, played] = [draft.text ?? "", game.position()].map(readFen);
      if (!drafted || !played || writeFen(drafted) !== writeFen(played)) draft.take(undefined);
    }
    this.#check(draft.text ?? game.position());
  }

  render(scene: Scene): unknown {
    if (this.#fen === undefined) return nothing;
    const { host } = this;
    const { t, error } = host.words;
    const canPlay = !scene.readonly && !this.#mistake;
    // A mistake is said where the reader is looking: over the board, or under the text.
    const message = this.#mistake && html`<p class="message">${error(this.#mistake)}</p>`;
    const isInText = this.#mistake?.code.startsWith("xiangqi-fen-");
    const button = (label: string, action: () => void) =>
      html`<button part="button" @click=${action}>${t(label)}</button>`;
    const typed = ({ target }: Event) => this.#write((target as HTMLInputElement).value);
    return html`<section class="position-editor" aria-label=${t("xiangqi.editor.title")} ${ref(this.#arrive)}>
      <div class="heading">
        <div role="status">${message && !isInText ? message : html`<b>${t("xiangqi.editor.title")}</b>`}</div>
        ${iconButton(t("control.close"), icon("close"), () => this.#leave({}))}
        <button class="primary" part="button" aria-disabled=${!canPlay} @click=${() => canPlay && this.#play()}>${t("xiangqi.editor.play")}</button>
      </div>
      <div class="stage" part="board">${this.#renderBoard(scene)}</div>
      <div class="bench">
        ${this.#palette()}
        <div class="row" role="group" aria-label=${t("xiangqi.editor.turn")}>${SIDES.map((turn) => this.#turnButton(turn))}</div>
        <div class="row">
          ${button("xiangqi.editor.clear", () => this.#change({ pieces: EMPTY }))}
          ${button("xiangqi.editor.start", () => this.#write(this.#startPosition()))}
          ${draftList(host.words, this.#draft)}
        </div>
        <label class="row">${t("xiangqi.editor.fen")}
          <input autocomplete="off" autocapitalize="off" spellcheck="false" .value=${live(this.#fen)} @input=${typed} />
        </label>
        <div role="status">${isInText ? message : nothing}</div>
        ${draftFailure(host.words, this.#draft)}
        <p class="footnote">${t("xiangqi.editor.help")}</p>
      </div>
    </section>`;
  }

  dispose(): void {
    this.#draft.dispose();
    this.#board.surface.dispose();
  }

  #renderBoard(scene: Scene): TemplateResult {
    const { t } = this.host.words;
    const { pieces } = this.#setup;
    const [selected, culprit] = [this.#selected, this.#mistake?.args.point];
    return this.#board.render({
      label: t("xiangqi.editor.board"),
      pieces,
      // The engine names the point that is at fault.
      looks: { ...looksOf(this.host), notation: "iccs" },
      coords: "letters",
      isFlipped: isFlipped(this.host, scene),
      interactive: true,
      remarks: (point) => (point === selected ? [t("xiangqi.cell.selected")] : []),
      choose: (point) => this.#choose(point),
      canLift: (point) => pieces[point] !== null,
      lift: () => {},
      drop: (from, to) => this.#move(from, to),
      draw({ pen, at, drawPieces }) {
        drawPieces(pieces);
        if (typeof culprit === "string") drawStop(pen, at(pointNamed(culprit)));
        if (selected !== undefined) drawRing(pen, at(selected), "guide");
      },
    });
  }

  #palette(): TemplateResult {
    const { t } = this.host.words;
    const style = looksOf(this.host).pieces;
    const button = (tool: Tool) => {
      const isPiece = typeof tool !== "string";
      const label = t(
        isPiece ? `xiangqi.piece.${tool.side}.${tool.kind}` : `xiangqi.editor.${tool}`,
      );
      const take = () => {
        [this.#tool, this.#selected] = [tool, undefined];
        this.host.update();
      };
      return html`<button aria-label=${label} title=${label} aria-pressed=${isSame(tool, this.#tool)} @click=${take}>${isPiece ? pieceIcon(tool, style) : outline(ICONS[tool])}</button>`;
    };
    const row = (first: Tool, side: Side) => [first, ...KINDS.map((kind) => ({ side, kind }))];
    return html`<div class="palette" role="group" aria-label=${t("xiangqi.editor.palette")}>${[...row("move", 0), ...row("remove", 1)].map(button)}</div>`;
  }

  #turnButton(turn: Side): TemplateResult {
    const { t } = this.host.words;
    return html`<button aria-pressed=${turn === this.#setup.turn} @click=${() => this.#change({ turn })}><span class="token" data-side=${turn}></span>${t("status.to-move", { side: t(`xiangqi.side.${turn}`) })}</button>`;
  }

  /** Placing a piece where it already stands takes it off. */
  #choose(point: number): void {
    const [tool, { pieces }] = [this.#tool, this.#setup];
    if (tool !== "move") {
      const isRemoval = tool === "remove" || isSame(tool, pieces[point]);
      this.#change({ pieces: pieces.with(point, isRemoval ? null : tool) });
    } else if (this.#selected !== undefined) {
      this.#move(this.#selected, point);
    } else if (pieces[point]) {
      this.#selected = point;
      this.host.update();
    }
  }

  #move(from: number, to: number | undefined): void {
    const { pieces } = this.#setup;
    const without = pieces.with(from, null);
    this.#change({ pieces: to === undefined ? without : without.with(to, pieces[from] ?? null) });
  }

  #change(change: Partial<Setup>): void {
    const fen = writeFen({ ...this.#setup, ...change });
    this.#selected = undefined;
    // A click that changes nothing makes no draft.
    if (fen !== writeFen(this.#setup) || this.#mistake) this.#write(fen);
    this.host.update();
  }

  #write(fen: string): void {
    this.#check(fen);
    this.#draft.edit(fen);
    this.host.update();
  }

  #check(fen: string): void {
    if (fen === this.#fen) return;
    [this.#fen, this.#setup] = [fen, readFen(fen) ?? this.#setup];
    this.#mistake = this.#selected = undefined;
    try {
      this.host.lab.newGame("xiangqi", { position: fen }).free();
    } catch (error) {
      this.#mistake = asPlylabError(error);
    }
  }

  #startPosition(): string {
    return borrow(this.host.lab.newGame("xiangqi"), (game) => game.position());
  }

  /** Setting an option starts a new game, even from the position that the last one had. */
  #play(): void {
    this.#leave({ handicap: null, position: this.#fen?.trim() ?? null });
  }

  #leave(attributes: Record<string, string | null>): void {
    const root = this.#section?.closest(".root");
    this.host.configure({ ...attributes, show: withoutEditor(this.host) });
    queueMicrotask(() => root && focusBoard(root));
  }

  readonly #arrive = (section?: Element) => {
    this.#section = section;
    if (section && this.#wantsFocus) queueMicrotask(() => focusBoard(section));
  };
}

function focusBoard(within: Element): void {
  within.querySelector<HTMLElement>('.stage [tabindex="0"]')?.focus({ preventScroll: true });
}

function isSame(a: Tool, b: Tool | null | undefined): boolean {
  if (typeof a === "string" || typeof b === "string") return a === b;
  return a.side === b?.side && a.kind === b.kind;
}

/** For the library's list. */
function pictureOf(pieces: Pieces): Picture {
  return {
    columns: COLUMNS,
    rows: ROWS,
    board: "points",
    pieces: pieces.flatMap((piece, point) =>
      piece ? { cell: [...cellOf(point)], side: piece.side, look: "disc" } : [],
    ),
  };
}
