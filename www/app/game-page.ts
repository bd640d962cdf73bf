import { configure, share } from "../element/actions.js";
import { ATTRIBUTES, attributeText } from "../element/attributes.js";
import type { PlylabGame } from "../element/index.js";
import { openGame, readAttributes } from "../element/session.js";
import { gameAttributes, type Start } from "../element/start.js";
import { attribute, type Session, writeAttributes } from "../element/state.js";
import { sessionOf } from "../element/widget.js";
import { SETTINGS } from "../engine/types/link.js";
import type { Claim } from "../library/entry.js";
import { GameKeeper } from "./game-keeper.js";
import { bookmarksOf, type RouteBookmark } from "./route-bookmark.js";
import type { Route } from "./routes.js";
import { startOfSave } from "./saved-game.js";
import { preferences, STORAGE } from "./storage.js";

export const PLAY_PANELS = "reasons moves help";

/** What the app shows unless a link says otherwise. */
const DEFAULTS = {
  show: PLAY_PANELS,
  controls: "undo restart hint step speed settings share",
};
/** The app sets these itself, each time. */
const UNSAVED = ["storage", "site", "sound", "theme", "lang", "weights"];

/** One route's element, restored from its bookmark and saved as it changes. */
export class GamePage {
  readonly element: PlylabGame = document.createElement("plylab-game");
  /** Settles once the element has its game, and rejects if the save could not be opened. */
  readonly restored: Promise<void>;
  /** The entry of a game that was played from this link before, which is on offer. */
  earlier: string | undefined;
  /** Undefined until the game is restored. */
  #keeper: GameKeeper | undefined;
  #human: string | undefined;
  /** The bookmark as last written, so that an idle tab does not write over a busy one's. */
  #remembered = "";
  #hasSound = preferences.get("sound") === true;
  #isClosed = false;

  constructor(
    readonly route: Route,
    bookmark: RouteBookmark,
    private readonly changed: () => void,
  ) {
    const { element } = this;
    const attributes = Object.entries(bookmark.attributes ?? this.#firstAttributes());
    for (const [name, value] of attributes)
      if (ATTRIBUTES.includes(name)) element.setAttribute(name, value);
    element.storage = STORAGE;
    element.unfolded = true;
    element.site = location.pathname;
    element.sound = this.#hasSound;
    element.addEventListener("plylab-change", () => this.#follow());
    [this.#human, this.earlier] = [bookmark.human, bookmark.earlier];
    this.restored = this.#restore(bookmark);
  }

  get panels(): string[] {
    const { show, tree } = this.route.settings;
    return (this.element.show ?? show ?? (tree && "tree"))?.split(/[\s,]+/) ?? [];
  }

  /** Keeps the game on the board. It is there only for one that no person has played in. */
  get keep(): (() => Promise<void>) | undefined {
    const keeper = this.#keeper;
    if (!keeper?.isUnkept) return undefined;
    return () => {
      keeper.save();
      return keeper.saver.settled;
    };
  }

  /** Shows the same game with other panels. In Analyse, the reader moves for both sides. */
  showPanels(show: string): void {
    const session = sessionOf(this.element);
    if (!session) return;
    const before = this.#human;
    const isAnalysis = show.includes("analysis");
    this.#human = isAnalysis ? (before ?? attribute(session, "human") ?? "") : undefined;
    const isChosen = attribute(session, "human") !== "both";
    const human = isAnalysis ? "both" : isChosen ? undefined : before;
    if (isAnalysis) session.loop.run(false);
    configure(session, {
      show,
      tree: null,
      "tree-step": null,
      ...(human === undefined ? {} : { human: human || null }),
    });
    this.#letAiAnswer(session);
  }

  readonly showBuilder = (): void => {
    const session = sessionOf(this.element);
    if (session) share(session);
  };

  /** Hands an entry of the library to a panel. */
  async openWork(panel: string, id: string): Promise<void> {
    await this.element.ready;
    sessionOf(this.element)?.panels.get(panel)?.openWork?.(id);
  }

  /** Stops a game on a clock, and waits until the library has all that was played. */
  async pause(): Promise<void> {
    const session = sessionOf(this.element);
    if (session?.module.realTime) session.loop.run(false);
    this.#keeper?.flush();
    await this.#keeper?.saver.settled;
  }

  /** Gives the tab its own copy of the game, in case the page is about to go. */
  save(): void {
    const [keeper, session] = [this.#keeper, sessionOf(this.element)];
    if (!keeper || !session) return;
    keeper.flush();
    const bookmark = this.#bookmark;
    const [game, ply] = [keeper.stored(), session.loop.timeline.ply];
    const copy = { ...bookmark, game, ply, isUnsaved: !keeper.saver.isSaved };
    // Without its notes, a game with variations would be another game.
    const isOneLine = Object.values(game.notes).every(({ parent }) => parent === undefined);
    const bare = !bookmark.claim && isOneLine ? [{ ...copy, game: { ...game, notes: {} } }] : [];
    bookmarksOf(this.route).setForTab(copy, ...bare, bookmark);
  }

  close(): void {
    this.save();
    this.#isClosed = true;
    this.#keeper?.saver.close();
    this.#keeper = undefined;
  }

  #firstAttributes(): Record<string, string> {
    const { text, game, settings } = this.route;
    const defaults = Object.entries({ ...DEFAULTS, ...(this.#isLink ? {} : game.welcome) });
    // A tree of numbers chooses its own panel.
    const isChosen = (name: string) => name in settings || (name === "show" && settings.tree);
    return {
      [this.#isLink ? "link" : "game"]: text,
      ...Object.fromEntries(defaults.filter(([name]) => !isChosen(name))),
    };
  }

  async #restore(bookmark: RouteBookmark): Promise<void> {
    const { element } = this;
    await element.ready;
    // The game's download has failed, and the reader may yet retry it.
    if (!sessionOf(element))
      await new Promise((done) => element.addEventListener("plylab-change", done, { once: true }));
    let claim: Claim | undefined;
    try {
      const start =
        bookmark.game && (await startOfSave(this.route.game, bookmark.game, bookmark.ply));
      if (start) this.#open(start, bookmark);
      claim = bookmark.claim;
    } finally {
      const session = sessionOf(element);
      if (session && !this.#isClosed) this.#begin(session, claim, bookmark);
    }
  }

  #open(start: Start, { attributes }: RouteBookmark): void {
    const session = sessionOf(this.element);
    if (!session) {
      start.timeline.game.free();
      return;
    }
    if (!attributes) {
      const { module, timeline, linked } = start;
      const position = attributeText(timeline.setup.options.position);
      const spelt = this.#isLink ? {} : { ...gameAttributes(module, timeline), position };
      const settings = SETTINGS.filter((name) => name in linked).map((name) => [
        name,
        linked[name],
      ]);
      writeAttributes(session.widget, { ...spelt, ...Object.fromEntries(settings) });
      readAttributes(session.widget);
    }
    openGame(session.widget, { ...start, linked: session.linked });
  }

  #begin(
    session: Session,
    claim: Claim | undefined,
    { isUnsaved, attributes }: RouteBookmark,
  ): void {
    session.widget.app = { beforeLeaving: () => this.#keeper?.flush() };
    const keeper = this.#keep(session, claim);
    if (claim && isUnsaved) keeper.save();
    else if (bookmarksOf(this.route).ofTab?.claim?.id === claim?.id) keeper.saver.hold();
    // What was only found is not written again, so a save that failed to open stays as it is.
    if (attributes || !claim) this.#remembered = JSON.stringify(this.#bookmark);
    this.#remember();
    this.#letAiAnswer(session);
  }

  /** Nothing is added to a record unasked. */
  #letAiAnswer({ loop, settings }: Session): void {
    const isPlayed = this.panels.includes("reasons") && !settings.readonly;
    if (isPlayed && !loop.timeline.tree.isRecord) loop.answerLastMove();
  }

  #keep(session: Session, claim?: Claim): GameKeeper {
    this.#keeper?.saver.close();
    const written = () => {
      this.#remember();
      this.changed();
    };
    this.#keeper = new GameKeeper(session, claim, () => this.#human, written);
    return this.#keeper;
  }

  #follow(): void {
    const session = this.#keeper && sessionOf(this.element);
    if (!session) return;
    const hasSound = this.element.sound !== null;
    if (hasSound !== this.#hasSound) preferences.set("sound", hasSound);
    this.#hasSound = hasSound;
    if (session.loop.timeline.tree !== this.#keeper?.tree) this.#keep(session);
    this.#keeper?.follow();
    this.#remember();
  }

  get #bookmark(): RouteBookmark {
    const names = this.element.getAttributeNames().filter((name) => !UNSAVED.includes(name));
    const attributes = Object.fromEntries(
      names.map((name) => [name, this.element.getAttribute(name) ?? ""]),
    );
    return {
      attributes,
      human: this.#human,
      claim: this.#keeper?.saver.claim,
      earlier: this.earlier,
    };
  }

  #remember(): void {
    const bookmark = this.#bookmark;
    const text = JSON.stringify(bookmark);
    if (!this.#keeper || text === this.#remembered) return;
    this.#remembered = text;
    bookmarksOf(this.route).setForTab(bookmark);
    if (!this.#isLink) bookmarksOf(this.route).setLatest(bookmark);
  }

  get #isLink(): boolean {
    return this.route.text !== this.route.game.name;
  }
}
