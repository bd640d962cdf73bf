import { html, nothing, type TemplateResult } from "lit-html";
import { GAMES } from "../games/index.js";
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
}

export function header(parts: Header): TemplateResult {
  const { t } = parts.words;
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
    <nav aria-label=${t("app.games")}>${GAMES.map(({ name, title }) => link(name, title[parts.words.language]))}</nav>
    <div class="actions">
      ${link("lessons", t("app.lessons"))}
      <button aria-label=${t("app.library")} title=${t("app.library")} @click=${parts.showLibrary}>${icon("saves")}</button>
      ${languageMenu(parts)}
      <button aria-label=${t(`app.theme.${other}`)} title=${t(`app.theme.${other}`)} @click=${() => parts.setTheme(other)}>${icon(other)}</button>
    </div>`;
}

function languageMenu({ words, setLanguage }: Header): TemplateResult {
  const option = ([tag, name]: [string, string]) =>
    html`<option value=${tag} lang=${tag} .selected=${tag === words.language}>${name}</option>`;
  const choose = ({ target }: Event) => setLanguage((target as HTMLSelectElement).value);
  const label = words.t("app.language");
  return html`<span class="language">
    ${icon("language")}
    <select aria-label=${label} title=${label} @change=${choose}>${Object.entries(LANGUAGES).map(option)}</select>
  </span>`;
}

/** On a phone the row of games scrolls. `scrollIntoView` would move the page too. */
export function revealSection(): void {
  const current = document.querySelector<HTMLElement>("header nav [aria-current]");
  const row = current?.parentElement;
  row?.scrollTo(
    (current?.offsetLeft ?? 0) + ((current?.offsetWidth ?? 0) - row.clientWidth) / 2,
    0,
  );
}
