// The app: a header, and a lesson or one `<plylab-game>` for the address's fragment.

import "../element/index.js";
import { html, nothing, render } from "lit-html";
import { keepingFocus } from "../element/focus.js";
import { asPlylabError, partNotLoaded } from "../engine/error.js";
import { GAMES } from "../games/index.js";
import { Words } from "../locales/index.js";
import { chooseLanguage } from "../locales/languages.js";
import { GamePage } from "./game-page.js";
import { header } from "./header.js";
import type { Reading } from "./lessons/index.js";
import { keepOffline } from "./offline.js";
import { gameRoute, lessonIn, linkRoute, type Route } from "./routes.js";
import { preferences, type Save, setBookmark } from "./saves.js";
import { showSaves } from "./saves-dialog.js";
import { chosenTheme, darkScheme, systemTheme, type Theme } from "./theme.js";
import { toolRow } from "./tools.js";

const words = new Words();
/** What is on show: one or the other. */
let page: GamePage | undefined;
let reading: Reading | undefined;
let notice: string | undefined;

const address = () => location.hash.slice(1);

function draw(): void {
  const theme = chosenTheme(page?.route.settings.theme);
  const subject = page ? words.t(`${page.route.game}.name`) : reading?.title;
  document.documentElement.dataset.theme = theme ?? "auto";
  document.documentElement.lang = words.language;
  if (subject) document.title = words.t("app.title", { subject });
  const top = header({
    words,
    section: reading ? "lessons" : page?.route.game,
    theme: theme ?? systemTheme(),
    setTheme,
    setLanguage,
    goTo,
    showSaves: () => {
      page?.save();
      showSaves(words, openSave);
    },
  });
  const content = html`<div role="alert">${notice ? html`<p class="notice">${notice}</p>` : nothing}</div>
    ${page && toolRow(words, page, openTool)}${page?.element}${reading?.content}`;
  for (const [selector, template] of Object.entries({ header: top, main: content })) {
    const container = document.querySelector<HTMLElement>(selector);
    if (container) keepingFocus(document, () => render(template, container));
  }
  for (const element of document.querySelectorAll("plylab-game")) element.theme = theme ?? null;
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
async function speak(route?: Route): Promise<void> {
  try {
    await words.speak(chooseLanguage(preferences.get("language"), route?.settings.lang));
  } catch (error) {
    notice = words.error(asPlylabError(error));
  }
}

async function showGame(route: Route): Promise<void> {
  const shown = new GamePage(route);
  [page, reading] = [shown, undefined];
  preferences.set("game", route.game);
  draw();
  try {
    await shown.restore();
  } catch (error) {
    notice = words.t("app.save-refused", { cause: asPlylabError(error) });
  }
}

async function showLesson(name: string): Promise<void> {
  const text = address();
  await speak();
  try {
    const opened = await (await import("./lessons/index.js")).openLesson(words, name);
    if (text !== address()) return;
    if (opened.name !== reading?.name) scrollTo(0, 0);
    [page, reading] = [undefined, opened];
  } catch (error) {
    notice = words.error(partNotLoaded("lessons", error));
  }
}

async function showRoute(text: string): Promise<void> {
  let route = gameRoute(text);
  let refusal: unknown;
  try {
    route ??= text ? await linkRoute(text) : undefined;
  } catch (error) {
    refusal = error;
  }
  // With no address, or a bad one, the game in progress stays.
  route ??= page?.route ?? gameRoute(preferences.get("game")) ?? gameRoute(GAMES[0].name);
  await speak(route);
  if (!route || text !== address()) return;
  if (refusal) notice = words.t("app.link-refused", { cause: asPlylabError(refusal) });
  if (route.text !== text) history.replaceState(null, "", `#${route.text}`);
  if (route.text !== page?.route.text) await showGame(route);
  if (page && route.settings.lang) page.element.lang = words.language;
}

async function followAddress(): Promise<void> {
  page?.save();
  notice = undefined;
  const lesson = lessonIn(address());
  await (lesson === undefined ? showRoute(address()) : showLesson(lesson));
  draw();
}

async function goTo(route: string): Promise<void> {
  if (route !== address()) history.pushState(null, "", `#${route}`);
  await followAddress();
}

async function openTool(route: string, panels: string): Promise<void> {
  await goTo(route);
  if (page?.route.text === route) page.element.show = panels;
  draw();
}

function openSave(save: Save): void {
  setBookmark(save.route, save);
  page = undefined;
  goTo(save.route);
}

/** The game is the whole page here, so a key pressed outside it is meant for it too. */
function forwardKey(event: KeyboardEvent): void {
  const isLoose =
    event.target === document.body || (event.target as Element).closest("header nav") !== null;
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  if (!page || !isLoose || isModified || !/^(Arrow|Key|Space)/.test(event.code)) return;
  page.element.focus({ preventScroll: true });
  const board = page.element.shadowRoot?.activeElement;
  const copy = new KeyboardEvent("keydown", event);
  if (board && !board.dispatchEvent(copy)) event.preventDefault();
}

addEventListener("hashchange", followAddress);
addEventListener("keydown", forwardKey);
addEventListener("pagehide", () => page?.save());
document.addEventListener("visibilitychange", () => page?.save());
darkScheme.addEventListener("change", draw);
followAddress();
if (import.meta.env.PROD) keepOffline();
