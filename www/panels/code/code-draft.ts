// The text in a figure's editor: a draft for each language and task, over the listing or the example.

import { Store } from "../../engine/store.js";
import type { CodeKit, CodeLanguage, Task } from "../../games/module.js";
import { Bookmarks } from "../../library/bookmarks.js";
import { Draft } from "../../library/draft.js";
import { Library } from "../../library/library.js";
import type { PanelHost } from "../panel.js";
import { exampleOf } from "./examples.js";
import { listingsIn } from "./listings.js";
import { LANGUAGES, type Source } from "./source.js";

export type CodeDraftHost = Pick<
  PanelHost,
  "module" | "words" | "element" | "task" | "figure" | "attribute" | "configure" | "update"
>;

/** What a reader has chosen in one figure. The app's tools for a game are all one figure. */
interface Choices {
  language?: CodeLanguage;
  task?: Task;
}

export class CodeDraft {
  #listings: ReturnType<typeof listingsIn>;
  #inHand: { language: CodeLanguage; task: Task; draft: Draft };
  #chosen: Choices;
  readonly #choices: Bookmarks<Choices>;
  readonly #storage: string;
  /** Version 1 of the storage has JavaScript of the reader's for this game. */
  readonly #hasVersion1: boolean;

  constructor(
    private readonly host: CodeDraftHost,
    private readonly kit: CodeKit,
  ) {
    this.#storage = host.attribute("storage") ?? "";
    this.#choices = new Bookmarks(this.#storage, `language:${host.module.name}:${host.figure}`);
    const { language, task } = this.#choices.ofTab ?? this.#choices.latest ?? {};
    this.#chosen = { language: language && language in LANGUAGES ? language : undefined, task };
    this.#hasVersion1 = Store.named(this.#storage).get(this.#version1Key) !== undefined;
    this.#listings = listingsIn(host.element);
    this.#inHand = this.#take();
  }

  get draft(): Draft {
    return this.#inHand.draft;
  }

  get hasListing(): boolean {
    return this.#listings.get(this.#inHand.language)?.code !== undefined;
  }

  /** A figure with listings offers only their languages, and the one in hand. */
  get languages(): CodeLanguage[] {
    const all = Object.keys(LANGUAGES) as CodeLanguage[];
    const listed = all.filter((each) => this.#listings.get(each)?.code !== undefined);
    const isOffered = (each: CodeLanguage) =>
      listed.includes(each) || each === this.#inHand.language;
    return listed.length > 0 ? all.filter(isOffered) : all;
  }

  /** The author's listing, or else the example. */
  get original(): string {
    const { language, task } = this.#inHand;
    const { words, module } = this.host;
    return (
      this.#listings.get(language)?.code ?? exampleOf(this.kit, words, module.name, language, task)
    );
  }

  get source(): Source {
    const { language, task, draft } = this.#inHand;
    return { language, task, code: draft.text ?? this.original, glue: this.glueOf(language) };
  }

  glueOf(language: CodeLanguage): string {
    return this.#listings.get(language)?.glue ?? "";
  }

  /** Takes in the attributes and the element's children. */
  follow(): void {
    this.#listings = listingsIn(this.host.element);
    if (this.#inHand.task !== this.#task) this.#remember({ task: this.#task });
    else if (this.#inHand.language === this.#language) return;
    this.draft.dispose();
    this.#inHand = this.#take();
  }

  edit(text: string): void {
    if (!this.#chosen.language) this.choose(this.#language);
    this.draft.edit(text);
  }

  choose(language: CodeLanguage): void {
    this.#remember({ language, task: this.#task });
    this.follow();
    this.host.update();
  }

  /** Makes the text a new draft in another language. */
  async moveTo(language: CodeLanguage): Promise<void> {
    const { code } = this.source;
    this.choose(language);
    await this.draft.loaded;
    this.draft.take(code);
    this.draft.edit(code);
  }

  /** Takes up an entry of the library, in its own language and task. */
  async open(id: string): Promise<void> {
    const work = await Library.named(this.#storage)
      .read(id)
      .catch(() => undefined);
    const { language, task = "move" } = work?.entry.facts ?? {};
    if (task !== this.host.task) this.host.configure({ task });
    this.choose(language === "python" ? language : "javascript");
    await this.draft.open(id);
  }

  #remember(choices: Choices): void {
    Object.assign(this.#chosen, choices);
    this.#choices.setForTab(this.#chosen);
    // Another tab starts on the first task.
    this.#choices.setLatest({ language: this.#chosen.language });
  }

  /** Away from the code panel, the bot goes on with an evaluation that was in hand there. */
  get #task(): Task {
    const { host } = this;
    const isGiven = /\b(code|bot)\b/.test(host.attribute("show") ?? "") || host.attribute("task");
    return !isGiven && this.#chosen.task === "evaluate" ? "evaluate" : host.task;
  }

  get #version1Key(): string {
    return `bot:${this.host.module.name}`;
  }

  /** What was released as `show="bot"` was JavaScript, and stays so. */
  get #language(): CodeLanguage {
    const [listed] = this.#listings.keys();
    const isPython = /\bcode\b/.test(this.host.attribute("show") ?? "") && !this.#hasVersion1;
    return this.#chosen.language ?? listed ?? (isPython ? "python" : "javascript");
  }

  #take() {
    const [language, task, { module }] = [this.#language, this.#task, this.host];
    // Version 1 had no listings, so its code is for a figure without one.
    const version1Key = this.#listings.size === 0 ? this.#version1Key : undefined;
    const which =
      language === "javascript" && task === "move"
        ? { version1Key }
        : { variant: { language, task } };
    return {
      language,
      task,
      draft: new Draft(this.host, { kind: "bot", game: module.name, ...which }),
    };
  }
}
