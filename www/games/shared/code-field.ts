// CodeMirror, set up for a scenario's JSON and a reader's code.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { Compartment, type Extension, Prec, type Text, Transaction } from "@codemirror/state";
import {
  type Command,
  Decoration,
  EditorView,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";

/** From 1, as the engine counts. */
export interface TextPlace {
  line: number;
  column: number;
}

// A JSON grammar would take a scenario's comments for mistakes.
const tokens = new MatchDecorator({
  regexp:
    /(?<comment>\/\/.*|\/\*.*?\*\/)|"(?:[^"\\]|\\.)*"(?<key>\s*:)?|(?<value>-?\b(?:\d[\d.]*|true|false|null)\b)/g,
  decoration: ({ groups = {} }) =>
    Decoration.mark({ class: Object.keys(groups).find((name) => groups[name]) ?? "text" }),
});

const json = ViewPlugin.define(
  (view) => ({
    marks: tokens.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = tokens.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "ui-monospace, monospace" },
  ".cm-scroller .cm-content": { caretColor: "var(--ink)" },
  ".cm-scroller .cm-gutters": { border: "0", background: "var(--field)", color: "var(--muted)" },
  ".comment": { color: "var(--muted)", fontStyle: "italic" },
  ".text": { color: "var(--accent)" },
  ".value": { color: "var(--first)" },
  ".word": { color: "var(--second)" },
  ".name": { fontWeight: "600" },
  ".faulty": { background: "color-mix(in srgb, var(--danger) 10%, transparent)" },
  ".fault": { textDecoration: "underline wavy var(--danger)" },
});

export class CodeField {
  readonly #element = document.createElement("div");
  readonly #view: EditorView;
  readonly #fault = new Compartment();
  readonly #language = new Compartment();
  readonly #history = new Compartment();

  /** `onEdit` hears of what the reader changes, and not of a text that is set. */
  constructor(text: string, onEdit: () => void) {
    // CodeMirror adopts style sheets of its own, so it gets a root where the widget leaves them be.
    const root = this.#element.attachShadow({ mode: "open" });
    this.#view = new EditorView({
      doc: text,
      root,
      parent: root,
      extensions: [
        lineNumbers(),
        this.#history.of(history()),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        Prec.high(this.#language.of(json)),
        theme,
        this.#fault.of([]),
        EditorView.contentAttributes.of({ tabindex: "0" }),
        // A dropped file is for the panel, which may open it in place of the text.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ transactions }) => {
          if (transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote)))
            onEdit();
        }),
      ],
    });
  }

  render(label: string): HTMLElement {
    this.#view.contentDOM.ariaLabel = label;
    return this.#element;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  set text(insert: string) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    // Undo must not lead back into another draft, and only a history that is taken out forgets.
    const effects = [this.#fault.reconfigure([]), this.#history.reconfigure([])];
    const annotations = Transaction.remote.of(true);
    this.#view.dispatch({ changes, annotations, selection: { anchor: 0 }, effects });
    this.#view.dispatch({ effects: this.#history.reconfigure(history()) });
    // The editor's own `scrollIntoView` would move the page too.
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  /** Colours and keys in place of JSON's. */
  set language(language: Extension) {
    this.#view.dispatch({ effects: this.#language.reconfigure(language) });
  }

  run(command: Command): void {
    command(this.#view);
    this.#view.focus();
  }

  /** Scrolls the field to a line, and leaves the page where it is. */
  reveal(line: number): void {
    const { state, scrollDOM } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(offsetOf(state.doc, { line, column: 1 }));
    const { scrollTop, clientHeight } = scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight)
      scrollDOM.scrollTop = top - clientHeight / 2;
  }

  /** Underlines the word at a place, or nothing. */
  mark(place: TextPlace | undefined): void {
    const { doc } = this.#view.state;
    const marks = [];
    if (place) {
      const from = offsetOf(doc, place);
      const line = doc.lineAt(from);
      const word = /^("[^"]*"|[\w.-]+|.)/.exec(line.text.slice(from - line.from))?.[0];
      marks.push(Decoration.line({ class: "faulty" }).range(line.from));
      if (word) marks.push(Decoration.mark({ class: "fault" }).range(from, from + word.length));
    }
    const set = Decoration.set(marks, true);
    // The marks hold for this text alone.
    const shown = EditorView.decorations.of((view) =>
      view.state.doc === doc ? set : Decoration.none,
    );
    this.#view.dispatch({ effects: this.#fault.reconfigure(shown) });
  }

  focus(place?: TextPlace): void {
    const anchor = place && offsetOf(this.#view.state.doc, place);
    if (anchor !== undefined) this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }

  dispose(): void {
    this.#view.destroy();
  }
}

function offsetOf(doc: Text, { line, column }: TextPlace): number {
  const { from, to } = doc.line(Math.max(1, Math.min(doc.lines, line)));
  return Math.min(to, from + column - 1);
}
