import { PlylabError } from "../engine/error.js";
import { ATTRIBUTES, attributeText, propertyNames } from "./attributes.js";
import { takeKey } from "./keys.js";
import type { Session } from "./session.js";
import { type Keepsake, Widget } from "./widget.js";

// A server that renders pages has no DOM, and must still be able to import this file.
const Base = globalThis.HTMLElement ?? class {};

type Text = string | null;

/** `<plylab-game>`: a game, its AI and the AI's reasons. */
export class PlylabGame extends Base {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  // Each attribute is also a property. These declare their types; the static block defines them.
  declare game: Text;
  declare position: Text;
  declare moves: Text;
  declare link: Text;
  declare seed: Text;
  declare size: Text;
  declare rules: Text;
  declare columns: Text;
  declare rows: Text;
  declare goal: Text;
  declare tail: Text;
  declare scenario: Text;
  declare human: Text;
  declare ai: Text;
  declare level: Text;
  declare "ai-options": Text;
  declare aiOptions: Text;
  declare "train-options": Text;
  declare trainOptions: Text;
  declare weights: Text;
  declare autoplay: Text | boolean;
  declare loop: Text | boolean;
  declare readonly: Text | boolean;
  declare sound: Text | boolean;
  declare speed: Text;
  declare show: Text;
  declare controls: Text;
  declare tree: Text;
  declare "tree-options": Text;
  declare treeOptions: Text;
  declare "tree-step": Text;
  declare treeStep: Text;
  declare marks: Text;
  declare coords: Text;
  declare theme: Text;
  declare storage: Text;
  declare site: Text;

  static {
    for (const attribute of ATTRIBUTES.filter((name) => name !== "lang")) {
      for (const name of propertyNames(attribute)) {
        Object.defineProperty(PlylabGame.prototype, name, {
          configurable: true,
          get(this: HTMLElement) {
            return this.getAttribute(attribute);
          },
          set(this: HTMLElement, value: unknown) {
            const text = attributeText(value);
            if (text === null) this.removeAttribute(attribute);
            else this.setAttribute(attribute, text);
          },
        });
      }
    }
  }

  readonly #root = this.attachShadow({ mode: "open" });
  #widget: Widget | undefined;
  #keepsake: Keepsake | undefined;
  #settle: (() => void) | undefined;
  #ready = this.#expect();

  constructor() {
    super();
    for (const type of ["keydown", "keypress", "keyup"] as const) {
      this.addEventListener(type, (event) => takeKey(event, this.#widget?.session));
    }
  }

  /** Resolves once the element shows what its attributes ask for, or says why it cannot. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  /** The moves on the board. */
  get history(): string[] {
    return this.#widget?.session?.director.timeline.history ?? [];
  }

  /** The game's `state()`; null until there is a game. */
  get state(): Record<string, unknown> | null {
    return (
      (this.#widget?.session?.director.timeline.game.state() as Record<string, unknown>) ?? null
    );
  }

  /** Plays a move for the side whose turn it is. An illegal one throws and changes nothing. */
  play(move: string): void {
    this.#session.director.play(move);
  }

  /** Goes back to a person's previous turn, or one move if no person is playing. */
  undo(): void {
    this.#session.seek(this.#session.director.undoTarget);
  }

  /** Goes back to where the figure starts. */
  reset(): void {
    this.#session.reset();
  }

  /** The game and its settings, as what follows "#" in a share link. */
  toLink(): string {
    return this.#session.toLink();
  }

  /**
   * Continues a link's game, with its settings. Unlike the `link` attribute, this does not change
   * the move that restart returns to. A bad link throws and changes nothing.
   */
  resume(link: string): void {
    const session = this.#session;
    this.#widget?.open(session, link);
  }

  /** Gives the board the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#root.querySelector<HTMLElement>('.stage [tabindex="0"]')?.focus(options);
  }

  /** @internal */
  connectedCallback(): void {
    this.#adoptEarlyProperties();
    if (this.#widget) return;
    this.#ready = this.#expect();
    this.#widget = new Widget(this, this.#root, () => this.#settled(), this.#keepsake);
  }

  /** @internal */
  disconnectedCallback(): void {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected || !this.#widget) return;
      this.#keepsake = this.#widget.dispose();
      this.#widget = undefined;
    });
  }

  /** @internal */
  attributeChangedCallback(_name: string, before: Text, after: Text): void {
    if (before === after) return;
    this.#ready = this.#expect();
    this.#widget?.invalidate();
  }

  get #session(): Session {
    const session = this.#widget?.session;
    if (session) return session;
    throw new PlylabError(
      "not-ready",
      {},
      "The element has no game yet. Add it to a page, and await its `ready`.",
    );
  }

  #expect(): Promise<void> {
    if (this.#settle) return this.#ready;
    return new Promise((resolve) => {
      this.#settle = resolve;
    });
  }

  #settled(): void {
    this.#settle?.();
    this.#settle = undefined;
  }

  /** A property that was set before the element was defined would hide its accessor. */
  #adoptEarlyProperties(): void {
    for (const name of ATTRIBUTES.flatMap(propertyNames).filter((name) =>
      Object.hasOwn(this, name),
    )) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }
}
