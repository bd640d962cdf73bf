import type { PlylabGame } from "../element/index.js";
import { GAMES } from "../games/index.js";
import type { Route } from "./routes.js";
import { type Bookmark, bookmarkOf, preferences, save } from "./saves.js";

/** A running snake is saved this often. Anything slower is saved at once. */
const SAVE_EVERY_MS = 400;

export const PLAY_PANELS = "reasons moves help";

/** What the app shows unless a link says otherwise. */
const DEFAULTS = {
  show: PLAY_PANELS,
  controls: "undo restart hint step speed settings share",
};

/** One route's element, restored from its save and saved as it changes. */
export class GamePage {
  readonly element: PlylabGame = document.createElement("plylab-game");
  #bookmark: Bookmark | undefined;
  /** The link as last saved, or as opened. Undefined until the game is restored. */
  #saved: string | undefined;
  #isOver = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly route: Route) {
    const { element } = this;
    element.setAttribute(this.#isLink ? "link" : "game", route.text);
    const welcome = GAMES.find(({ name }) => name === route.text)?.welcome;
    for (const [name, value] of Object.entries({ ...DEFAULTS, ...welcome })) {
      if (!(name in route.settings)) element.setAttribute(name, value);
    }
    // A tree of numbers chooses its own panel.
    if (route.settings.tree) element.show = null;
    element.storage = "app";
    element.site = location.pathname;
    element.sound = preferences.get("sound") === true;
    element.addEventListener("plylab-change", ({ detail }) => {
      this.#isOver = detail.over;
      // A fresh board is saved at once, so that the next move starts a save of its own.
      if (this.#timer === undefined || detail.ply === 0) this.save();
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        this.save();
      }, SAVE_EVERY_MS);
    });
  }

  get panels(): string[] {
    const { show, tree } = this.route.settings;
    return (this.element.show ?? show ?? (tree && "tree"))?.split(/[\s,]+/) ?? [];
  }

  /** Continues the saved game, once the element is in the page. It throws if that cannot be opened. */
  async restore(): Promise<void> {
    const { element } = this;
    await element.ready;
    if (!element.state) return;
    const bookmark = bookmarkOf(this.route.text, { orLatest: !this.#isLink });
    try {
      if (bookmark) element.resume(bookmark.link);
      this.#bookmark = bookmark;
    } finally {
      this.#saved = element.toLink();
    }
  }

  save(): void {
    const { element, route } = this;
    if (this.#saved === undefined || !element.state) return;
    preferences.set("sound", element.sound !== null);
    const link = element.toLink();
    if (link === this.#saved) return;
    this.#saved = link;
    const progress = {
      route: route.text,
      game: route.game,
      link,
      moves: element.history.length,
      over: this.#isOver,
    };
    this.#bookmark = save(progress, this.#bookmark);
  }

  get #isLink(): boolean {
    return this.route.text !== this.route.game;
  }
}
