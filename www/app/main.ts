// The app: a header, and one `<plylab-game>` for the route in the address's fragment.

import "../element/index.js";
import { html, nothing, render } from "lit-html";
import { asPlylabError } from "../engine/error.js";
import { load } from "../engine/load.js";
import { GAMES } from "../games/index.js";
import { Words } from "../locales/index.js";
import { GamePage, type Route } from "./game-page.js";
import { header } from "./header.js";
import { keepOffline } from "./offline.js";
import { preferences, type Save, setBookmark } from "./saves.js";
import { showSaves } from "./saves-dialog.js";
import { chosenTheme, darkScheme, systemTheme, type Theme } from "./theme.js";
import { trainingGames } from "./training.js";

const words = new Words();
let page: GamePage | undefined;
let notice: string | undefined;

function draw(): void {
  const theme = chosenTheme(page?.route.settings.theme);
  document.documentElement.dataset.theme = theme ?? "auto";
  if (page) {
    page.element.theme = theme ?? null;
    document.title = words.t("app.title", { game: words.t(`${page.route.game}.name`) });
  }
  const top = header({
    words,
    game: page?.route.game,
    theme: theme ?? systemTheme(),
    setTheme,
    showSaves: () => {
      page?.save();
      showSaves(words, openSave);
    },
  });
  const content = html`<div role="alert">${notice ? html`<p class="notice">${notice}</p>` : nothing}</div>${trainingGames(words, page?.route)}${page?.element}`;
  for (const [selector, template] of Object.entries({ header: top, main: content })) {
    const container = document.querySelector<HTMLElement>(selector);
    if (container) render(template, container);
  }
}

function setTheme(theme: Theme): void {
  preferences.set("theme", theme);
  draw();
}

function gameRoute(name: unknown): Route | undefined {
  const game = GAMES.find((each) => each.name === name)?.name;
  return game === undefined ? undefined : { text: game, game, settings: {} };
}

async function linkRoute(text: string): Promise<Route> {
  const { game, settings } = (await load()).readLink(text);
  const { name } = game;
  game.free();
  return { text, game: name, settings };
}

async function show(route: Route): Promise<void> {
  const shown = new GamePage(route);
  page = shown;
  preferences.set("game", route.game);
  draw();
  try {
    await shown.restore();
  } catch (error) {
    notice = words.t("app.save-refused", { cause: asPlylabError(error) });
  }
  if (page === shown) draw();
}

async function followAddress(): Promise<void> {
  const text = location.hash.slice(1);
  let route = gameRoute(text);
  page?.save();
  notice = undefined;
  try {
    route ??= text ? await linkRoute(text) : undefined;
  } catch (error) {
    notice = words.t("app.link-refused", { cause: asPlylabError(error) });
  }
  if (text !== location.hash.slice(1)) return;

  // With no address, or a bad one, the game in progress stays.
  route ??= page?.route ?? gameRoute(preferences.get("game")) ?? gameRoute(GAMES[0].name);
  if (route && route.text !== text) history.replaceState(null, "", `#${route.text}`);
  if (route && route !== page?.route) await show(route);
  else draw();
}

function openSave(save: Save): void {
  setBookmark(save.route, save);
  page = undefined;
  if (location.hash.slice(1) === save.route) followAddress();
  else location.hash = save.route;
}

/** The game is the whole page here, so a key pressed outside it is meant for it too. */
function forwardKey(event: KeyboardEvent): void {
  const isLoose =
    event.target === document.body || (event.target as Element).closest("nav") !== null;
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
