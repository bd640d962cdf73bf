import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { findGame, GAMES } from "../games/index.js";
import type { GameEntry } from "../games/module.js";
import { icon } from "../games/shared/icons.js";
import type { Words } from "../locales/index.js";
import { LANGUAGES } from "../locales/languages.js";
import logo from "./icon.svg";
import type { Theme } from "./theme.js";

export interface Header {
  words: Words;
  /** A game's name, or `lessons`. */
  section: string | undefined;
  theme: Theme;
  setTheme(theme: Theme): void;
  setLanguage(language: string): void;
  goTo(route: string): void;
  showLibrary(): void;
  /** Given while a game is on show. */
  showBuilder: (() => void) | undefined;
}

export function header(parts: Header): TemplateResult {
  const { t, language } = parts.words;
  const other = parts.theme === "dark" ? "light" : "dark";
  // The browser would take a frame or two to report the new address.
  const follow = (event: MouseEvent, section: string) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    parts.goTo(section);
  };
  const link = (section: string, label: string) =>
    html`<a href=${`#${section}`} aria-current=${section === parts.section ? "page" : nothing} @click=${(event: MouseEvent) => follow(event, section)}>${label}</a>`;
  return html`<h1><img src=${logo} alt="" width="28" height="28" />Plylab</h1>
    <nav aria-label=${t("app.games")}>${GAMES.map(({ name, title }) => link(name, title[language]))}${gameMenu(parts)}</nav>
    ${parts.showBuilder ? html`<button class="embed" @click=${parts.showBuilder}>${icon("embed")}${t("app.embed")}</button>` : nothing}
    <div class="actions">
      ${link("lessons", t("app.lessons"))}
      <button @click=${parts.showLibrary}>${t("app.library")}</button>
      ${languageMenu(parts)}
      <button aria-label=${t(`app.theme.${other}`)} title=${t(`app.theme.${other}`)} @click=${() => parts.setTheme(other)}>${icon(other)}</button>
    </div>`;
}

/** For a screen that the row of games does not fit. */
function gameMenu({ words, section, goTo }: Header): TemplateResult {
  const current = findGame(section);
  const label = words.t("app.games");
  const option = (game: GameEntry) =>
    html`<option value=${game.name} .selected=${live(game === current)}>${game.title[words.language]}</option>`;
  const choose = ({ target }: Event) => goTo((target as HTMLSelectElement).value);
  return html`<span class="menu game-menu">
    <span aria-hidden="true">${current?.title[words.language] ?? label}</span>${icon("down")}
    <select aria-label=${label} @change=${choose}><option hidden disabled .selected=${live(!current)}>${label}</option>${GAMES.map(option)}</select>
  </span>`;
}

function languageMenu({ words, setLanguage }: Header): TemplateResult {
  const option = ([tag, name]: [string, string]) =>
    html`<option value=${tag} lang=${tag} .selected=${tag === words.language}>${name}</option>`;
  const choose = ({ target }: Event) => setLanguage((target as HTMLSelectElement).value);
  const label = words.t("app.language");
  return html`<span class="menu">
    ${icon("language")}
    <select aria-label=${label} title=${label} @change=${choose}>${Object.entries(LANGUAGES).map(option)}</select>
  </span>`;
}
