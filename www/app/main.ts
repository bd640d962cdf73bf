// The app: a header, and a lesson or one `<plylab-game>` for the address's fragment.

import "../element/index.js";
import { html, nothing, render } from "lit-html";
import { isDownloadFailure } from "../element/downloads.js";
import { keepingFocus } from "../element/focus.js";
import { linkedGame, loadGame, wordsOfGame } from "../element/load-game.js";
import { messages } from "../element/messages.js";
import { asPlylabError, PlylabError, partNotLoaded } from "../engine/error.js";
import { GAMES } from "../games/index.js";
import type { GameEntry } from "../games/module.js";
import { icon } from "../games/shared/icons.js";
import type { Entry } from "../library/entry.js";
import { Words } from "../locales/index.js";
import { CORE, chooseLanguage, loadMessages, TOOLS } from "../locales/languages.js";
import { forwardKey } from "./forward-key.js";
import { GamePage, PLAY_PANELS } from "./game-page.js";
import { header } from "./header.js";
import type { LessonPage } from "./lessons/index.js";
import { keepOffline } from "./offline.js";
import { bookmarkOfEntry, findBookmark, type RouteBookmark } from "./route-bookmark.js";
import { gameRoute, lessonIn, lessonOf, linkRoute, type Route } from "./routes.js";
import { library, preferences } from "./storage.js";
import { chosenTheme, darkScheme, systemTheme, type Theme } from "./theme.js";
import { keepStepper, placeOfPanel, toolRow } from "./tools.js";

const words = new Words();
/** What is on show: one or the other. */
let page: GamePage | undefined;
let lesson: LessonPage | undefined;
let notice: string | undefined;
/** A download that failed, and what would try it again. */
let failed: { error: PlylabError; retry(): void } | undefined;
/** Counts the changes of address, so that a slow one cannot overtake a later one. */
let navigations = 0;

/** Marks an entry of the browser's history as seen, which tells reload and Back from a link. */
const VISITED = { isVisited: true };
/** The panel in which each kind of work opens. A game opens in Play. */
const PANELS = {
  game: undefined,
  record: "analysis",
  bot: "code",
  scenario: "editor",
  run: "training",
};

const address = () => location.hash.slice(1);
/** Whoever comes by the bare address is told what this is, until they go on to another page. */
let isWelcome = address() === "";

function draw(): void {
  const theme = chosenTheme(page?.route.settings.theme);
  const subject = page ? page.route.game.title[words.language] : lesson?.title;
  document.documentElement.dataset.theme = theme ?? "auto";
  document.documentElement.lang = words.language;
  if (subject) document.title = words.t("app.title", { subject });
  const top = header({
    words,
    section: lesson ? "lessons" : page?.route.game.name,
    theme: theme ?? systemTheme(),
    setTheme,
    setLanguage,
    goTo,
    showLibrary,
    showBuilder: page?.showBuilder,
  });
  const content = html`${isWelcome ? html`<p class="tagline">${words.t("app.tagline")}</p>` : nothing}<div role="alert">
      ${notice ? html`<p class="notice">${notice}</p>` : nothing}${failed && messages(words, [failed.error], failed.retry)}
      ${library.hasUnsaved() ? html`<p class="notice">${words.t("app.unsaved")}</p>` : nothing}
    </div>
    ${page && toolRow(words, page, openTool)}${page && offer(page)}${page?.element}${lesson?.content}`;
  for (const [selector, template] of Object.entries({ header: top, main: content })) {
    const container = document.querySelector<HTMLElement>(selector);
    if (container) keepingFocus(document, () => render(template, container));
  }
  for (const element of document.querySelectorAll("plylab-game")) element.theme = theme ?? null;
  if (page?.route.settings.lang) page.element.lang = words.language;
}

/** A link that is opened again shows what was shared, and this leads to what was played from it. */
function offer(shown: GamePage): unknown {
  const { earlier, route } = shown;
  if (!earlier) return nothing;
  const open = () => openEntry({ id: earlier, kind: "game", game: route.game.name });
  const dismiss = () => {
    shown.earlier = undefined;
    draw();
  };
  return html`<p class="offer">${words.t("app.played-before")}
    <span><button @click=${open}>${words.t("app.continue")}</button><button aria-label=${words.t("control.close")} @click=${dismiss}>${icon("close")}</button></span>
  </p>`;
}

function setTheme(theme: Theme): void {
  preferences.set("theme", theme);
  draw();
}

function setLanguage(language: string): void {
  preferences.set("language", language);
  followAddress();
}

/** The reader's own choice comes before a link's. */
function wantedLanguage(route?: Route) {
  return chooseLanguage(preferences.get("language"), route?.settings.lang);
}

function noteFailure(part: string, thrown: unknown, retry = (): unknown => followAddress()): void {
  failed = { error: partNotLoaded(part, thrown), retry };
}

async function loadLanguage(route?: Route): Promise<void> {
  const [language, navigation] = [wantedLanguage(route), navigations];
  try {
    await loadMessages(language, CORE);
    if (navigation === navigations) words.language = language;
  } catch (error) {
    noteFailure(language, error);
  }
}

/** Starts a game's downloads beside the language's. The element reports any that fails. */
function prefetch(game: GameEntry): Promise<unknown> {
  const linked = new URLSearchParams(address()).get("lang");
  const language = chooseLanguage(preferences.get("language"), linked);
  const parts = wordsOfGame(game).map((part) => loadMessages(language, part));
  return Promise.allSettled([loadGame(game), ...parts]);
}

async function bookmarkFor(route: Route, isVisited: boolean): Promise<RouteBookmark> {
  const bookmark = await findBookmark(route);
  if (isVisited || route.text === route.game.name) return bookmark;
  return { earlier: bookmark.claim?.id ?? bookmark.earlier };
}

function showGame(route: Route, bookmark: RouteBookmark): void {
  if (page) isWelcome = false;
  if (lesson) scrollTo(0, 0);
  page?.close();
  const shown = new GamePage(route, bookmark, draw);
  [page, lesson] = [shown, undefined];
  preferences.set("game", route.game.name);
  const refused = (error: unknown) => {
    if (page === shown) notice = words.t("app.save-refused", { cause: asPlylabError(error) });
  };
  shown.restored.catch(refused).then(draw);
}

async function showLesson(name: string, isLatest: () => boolean): Promise<void> {
  try {
    const [{ openLesson }] = await Promise.all([import("./lessons/index.js"), loadLanguage()]);
    const opened = await openLesson(words, name);
    if (!isLatest()) return;
    const isNew = opened.name !== lesson?.name;
    page?.close();
    [page, lesson, isWelcome] = [undefined, opened, false];
    if (!isNew) return;
    draw();
    scrollTo(0, 0);
    if (history.state) opened.resume?.();
    history.replaceState(VISITED, "");
  } catch (error) {
    if (isLatest()) noteFailure("lessons", error);
  }
}

async function showRoute(
  text: string,
  isLatest: () => boolean,
  given?: RouteBookmark,
): Promise<void> {
  let route = gameRoute(text);
  let refusal: PlylabError | undefined;
  try {
    route ??= text ? await linkRoute(text, prefetch) : undefined;
  } catch (error) {
    refusal = partNotLoaded("game", error);
  }
  if (!isLatest()) return;
  if (refusal && isDownloadFailure(refusal)) {
    // The link may be sound, so the address stays.
    noteFailure("game", refusal);
    return loadLanguage(page?.route);
  }
  // With no address, or a bad one, the game in progress stays.
  route ??= page?.route ?? gameRoute(preferences.get("game")) ?? gameRoute(GAMES[0].name);
  if (route) prefetch(route.game);
  if (!route) return;
  const isVisited = Boolean(history.state) || route.text !== text;
  const isNew = route.text !== page?.route.text || (!isVisited && route.text !== route.game.name);
  const [bookmark] = await Promise.all([
    given ?? (isNew ? bookmarkFor(route, isVisited) : undefined),
    loadLanguage(route),
  ]);
  if (!isLatest()) return;
  if (refusal) notice = words.t("app.link-refused", { cause: refusal });
  history.replaceState(VISITED, "", `#${route.text}`);
  if (bookmark) showGame(route, bookmark);
}

function save(): void {
  (page ?? lesson)?.save?.();
  if (page) keepStepper(page);
}

/** `bookmark` takes the place of the route's own. */
async function followAddress(bookmark?: RouteBookmark): Promise<void> {
  const navigation = ++navigations;
  const isLatest = () => navigation === navigations;
  const main = document.querySelector("main");
  main?.setAttribute("aria-busy", "true");
  save();
  notice = failed = undefined;
  const name = lessonIn(address());
  await (name === undefined
    ? showRoute(address(), isLatest, bookmark)
    : showLesson(name, isLatest));
  if (isLatest()) main?.removeAttribute("aria-busy");
  draw();
}

async function showLibrary(): Promise<void> {
  const retry = () => showLibrary();
  try {
    const [{ openLibrary }] = await Promise.all([
      import("./library/dialog.js"),
      loadMessages(words.language, "library"),
      loadMessages(words.language, TOOLS),
      page?.pause(),
    ]);
    openLibrary({ words, open: openEntry, keep: page?.keep, closed: draw });
    if (failed?.error.args.name === "library") failed = undefined;
  } catch (error) {
    noteFailure("library", error, retry);
  }
  draw();
}

async function goTo(route: string, bookmark?: RouteBookmark): Promise<void> {
  if (route !== address()) history.pushState(VISITED, "", `#${route}`);
  await followAddress(bookmark);
}

async function openTool(route: string, panels: string, bookmark?: RouteBookmark): Promise<void> {
  await goTo(route, bookmark);
  // A save brings its own panels.
  await Promise.allSettled([page?.restored]);
  if (page?.route.text === route) page.showPanels(panels);
  draw();
}

async function openEntry(
  entry: Pick<Entry, "id" | "kind" | "game"> & Partial<Entry>,
): Promise<void> {
  const { id, kind, game } = entry;
  if (lessonOf(entry)) return goTo(`lessons/${lessonOf(entry)}`).then(() => lesson?.openWork?.(id));
  try {
    const { module } = await loadGame(linkedGame(game));
    const panel = PANELS[kind];
    const { route, show } = panel
      ? placeOfPanel(module, panel)
      : { route: game, show: PLAY_PANELS };
    const isGame = kind === "game" || kind === "record";
    const bookmark = await bookmarkOfEntry(id);
    if (!bookmark.claim) throw new PlylabError("work-deleted", {}, "It has been deleted.");
    await openTool(route, show, isGame ? bookmark : undefined);
    if (panel && !isGame) await page?.openWork(panel, id);
  } catch (error) {
    notice = words.t("app.save-refused", { cause: asPlylabError(error) });
    draw();
  }
}

// A page arrives after the browser would have scrolled to its place.
history.scrollRestoration = "manual";
// Unlike `hashchange`, this also tells of the same link being opened again.
addEventListener("popstate", () => followAddress());
addEventListener("keydown", (event) => page && forwardKey(event, page.element));
addEventListener("pagehide", save);
document.addEventListener("visibilitychange", save);
darkScheme.addEventListener("change", draw);
followAddress();
if (import.meta.env.PROD) keepOffline();
