import { PlylabError } from "../engine/error.js";
import type { CheckResult } from "../panels/code/result.js";
import { playForScript, toLink, undo } from "./actions.js";
import { ATTRIBUTES, attributeText, propertyNames } from "./attributes.js";
import {
  callWhenOpen,
  currentSession,
  notReady,
  orderAfterCalls,
  resumeWhenOpen,
} from "./calls.js";
import { listenToInput } from "./keys.js";
import { reset } from "./session.js";
import { invalidate, type SuspendedGame, type Widget } from "./state.js";
import { createWidget, disposeWidget } from "./widget.js";

// A server that renders pages has no DOM, and must still be able to import this file.
const Base = globalThis.HTMLElement ?? class {};

type Text = string | null;

/** `<plylab-game>`: a game, its AI and the AI's reasons. */
export class PlylabGame extends Base {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  // Each attribute is also a property. These declare their types; the static block defines them.
  declare game: Text;
  declare src: Text;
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
  declare handicap: Text;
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
  declare only: Text;
  declare unfolded: Text | boolean;
  declare controls: Text;
  declare task: Text;
  declare tree: Text;
  declare "tree-options": Text;
  declare treeOptions: Text;
  declare "tree-step": Text;
  declare treeStep: Text;
  declare marks: Text;
  declare coords: Text;
  declare pieces: Text;
  declare notation: Text;
  declare bottom: Text;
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
  #suspended: SuspendedGame | undefined;
  #settle: (() => void) | undefined;
  #ready = this.#expect();

  constructor() {
    super();
    listenToInput(this, this.#root, () => currentSession(this.#widget));
  }

  /** Resolves once the element shows what its attributes ask for, or says why it cannot. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  /** The moves on the board. */
  get history(): string[] {
    return currentSession(this.#widget)?.loop.timeline.history ?? [];
  }

  /** The game's `state()`; null until there is a game. */
  get state(): Record<string, unknown> | null {
    return (
      (currentSession(this.#widget)?.loop.timeline.game.state() as Record<string, unknown>) ?? null
    );
  }

  /** Plays a move for the side whose turn it is. An illegal one throws and changes nothing. */
  play(move: string): void {
    callWhenOpen(this.#widget, (session) => playForScript(session, move));
  }

  /** Goes back to a person's previous turn, or one move if no person is playing. */
  undo(): void {
    callWhenOpen(this.#widget, undo);
  }

  /** Goes back to where the figure starts. */
  reset(): void {
    callWhenOpen(this.#widget, reset);
  }

  /** The game and its settings, as what follows "#" in a share link. */
  toLink(): string {
    return toLink(currentSession(this.#widget) ?? notReady());
  }

  /**
   * Continues a link's game, with its settings. Unlike the `link` attribute, this does not change
   * the move that restart returns to. A bad link throws and changes nothing.
   */
  resume(link: string): void {
    resumeWhenOpen(this.#widget, link);
    this.#ready = this.#expect();
  }

  /** Checks the code in the code panel. It rejects only if no code can be run. */
  async check(): Promise<CheckResult> {
    if (this.#widget) await this.ready;
    const { bot, settings } = currentSession(this.#widget) ?? notReady();
    if (bot && settings.show.includes("code")) return bot.workbench.check(true);
    throw new PlylabError(
      "no-code",
      {},
      'There is no code to check. Add "code" to the show attribute.',
    );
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
    this.#widget = createWidget(this, this.#root, () => this.#settled(), this.#suspended);
  }

  /** @internal */
  disconnectedCallback(): void {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected || !this.#widget) return;
      this.#suspended = disposeWidget(this.#widget);
      this.#widget = undefined;
    });
  }

  /** @internal */
  attributeChangedCallback(name: string, before: Text, after: Text): void {
    if (before === after) return;
    this.#ready = this.#expect();
    if (!this.#widget) return;
    orderAfterCalls(this.#widget, name, after);
    invalidate(this.#widget);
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
