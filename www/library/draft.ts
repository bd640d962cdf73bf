import { asPlylabError, type PlylabError } from "../engine/error.js";
import { Store } from "../engine/store.js";
import { Bookmarks } from "./bookmarks.js";
import {
  type Claim,
  claimOn,
  damaged,
  type Entry,
  type Facts,
  type Kind,
  type Summary,
} from "./entry.js";
import { Library } from "./library.js";
import { Saver } from "./saver.js";
import { version1Claim } from "./version-1.js";

const MOST_LISTED = 50;

/** A tab keeps its own copy of the text, which no other tab can change. */
interface Bookmark {
  claim?: Claim;
  text?: string;
  isSaved?: boolean;
}

export interface DraftOptions {
  kind: Kind;
  game: string;
  /** Where version 1 of the storage kept the one draft of this kind. */
  version1Key?: string;
  /** Tells it from the figure's other drafts of this kind. */
  variant?: Pick<Facts, "language" | "task">;
  /** While it gives nothing, the entry keeps the title and the picture that it has. */
  describe?(): Pick<Summary, "title" | "picture"> | undefined;
}

export interface DraftHost {
  readonly figure: string;
  attribute(name: string): string | undefined;
  update(): void;
}

/** The text that one figure has in hand. It is saved once it is edited, even without `storage`. */
export class Draft {
  /** Undefined if the figure has none of its own. */
  text: string | undefined;
  /** Goes up when another text is taken in hand. */
  generation = 0;
  isLoading = true;
  /** Never rejects. */
  readonly loaded: Promise<void>;
  /** The library's drafts of this kind, the latest first. */
  entries: Entry[] = [];
  readonly #library: Library;
  readonly #bookmarks: Bookmarks<Bookmark>;
  #saver: Saver;
  #refusal: PlylabError | undefined;

  constructor(
    private readonly host: DraftHost,
    private readonly options: DraftOptions,
  ) {
    const storage = host.attribute("storage") ?? "";
    this.#library = Library.named(storage);
    const key = [options.kind, options.game, ...Object.values(options.variant ?? {}), host.figure];
    this.#bookmarks = new Bookmarks(storage, key.join(":"));
    this.#saver = this.#newSaver();
    this.#library.listeners.add(this.#list);
    this.loaded = this.#load()
      .catch(this.#refuse)
      .then(() => {
        this.isLoading = false;
        host.update();
      });
  }

  get id(): string | undefined {
    return this.#saver.claim?.id;
  }

  /** Why the text is not saved, or another could not be opened. */
  get failure(): PlylabError | undefined {
    return this.#refusal ?? this.#saver.failure;
  }

  edit(text: string): void {
    const { kind, game, variant, describe } = this.options;
    const known = this.entries.find(({ id }) => id === this.id);
    const figure = known?.facts.figure ?? this.host.attribute("id");
    const facts = { lines: text.trimEnd().split("\n").length, figure, ...variant };
    [this.text, this.#refusal] = [text, undefined];
    const { title, picture } = describe?.() ?? known ?? {};
    this.#saver.save({ kind, game, facts, title, picture }, { version: 1, text });
    this.#remember();
  }

  /** Takes another text in hand. The one before stays in the library. */
  take(text: string | undefined, claim?: Claim): void {
    this.#take(text, claim);
    this.#remember();
  }

  open(id: string): Promise<void> {
    return this.loaded.then(() => this.#read(id)).then(() => this.#remember(), this.#refuse);
  }

  dispose(): void {
    this.#library.listeners.delete(this.#list);
    this.#saver.close();
  }

  async #load(): Promise<void> {
    const { ofTab, latest } = this.#bookmarks;
    const { version1Key } = this.options;
    const old = version1Key && Store.named(this.#library.name).get(version1Key);
    const { claim, text, isSaved } = ofTab ?? latest ?? {};
    if (typeof text === "string") {
      this.#take(text, claim);
      if (isSaved) this.#saver.hold();
      else this.edit(text);
    } else if (claim) {
      await this.#read(claim.id);
    } else if (!ofTab && !latest && version1Key && typeof old === "string") {
      this.#take(old, version1Claim(version1Key, old));
    }
    // A page that has stored nothing is not given a database for asking.
    if (ofTab || latest || old !== undefined || this.#library.name) this.#list();
  }

  async #read(id: string): Promise<void> {
    const work = await this.#library.read(id);
    if (!work || work.entry.isDeleted) return;
    const { version, text } = (work.content ?? {}) as { version?: unknown; text?: unknown };
    if (version !== 1 || typeof text !== "string") throw damaged();
    this.#take(text, claimOn(work.entry));
  }

  #take(text: string | undefined, claim: Claim | undefined): void {
    this.#saver.close();
    this.#saver = this.#newSaver(claim);
    [this.text, this.#refusal] = [text, undefined];
    this.generation++;
    this.host.update();
  }

  #newSaver(claim?: Claim): Saver {
    const saver = new Saver(this.#library, claim, () => {
      if (saver === this.#saver) this.#remember();
      this.#list();
    });
    return saver;
  }

  #remember(): void {
    const { claim, isSaved } = this.#saver;
    const own = claim && { claim, text: this.text, isSaved };
    this.#bookmarks.setForTab(own ?? {}, { claim });
    this.#bookmarks.setLatest({ claim });
  }

  readonly #list = async (): Promise<void> => {
    const { kind, game, variant } = this.options;
    const entries = await this.#library.list(`${kind}:${game}`, MOST_LISTED).catch(() => []);
    const isAlike = ({ facts }: Entry) =>
      facts?.language === variant?.language && facts?.task === variant?.task;
    this.entries = entries.filter(isAlike);
    this.host.update();
  };

  readonly #refuse = (error: unknown): void => {
    this.#refusal = asPlylabError(error);
    this.host.update();
  };
}
