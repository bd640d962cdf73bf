import { html, nothing, type TemplateResult } from "lit-html";
import { GAMES } from "../games/index.js";
import { icon } from "../games/shared/icons.js";
import type { Words } from "../locales/index.js";
import logo from "./icon.svg";
import type { Theme } from "./theme.js";
import { trainingLink } from "./training.js";

export interface Header {
  words: Words;
  game: string | undefined;
  theme: Theme;
  setTheme(theme: Theme): void;
  showSaves(): void;
}

export function header({ words: { t }, game, theme, setTheme, showSaves }: Header): TemplateResult {
  const other = theme === "dark" ? "light" : "dark";
  const tab = (name: string) =>
    html`<a href=${`#${name}`} aria-current=${name === game ? "page" : nothing}>${t(`${name}.name`)}</a>`;
  return html`<h1><img src=${logo} alt="" width="28" height="28" />Plylab</h1>
    <nav aria-label=${t("app.games")}>${GAMES.map(({ name }) => tab(name))}</nav>
    <div class="actions">
      <a class="train" href=${trainingLink(game)}>${t("app.train")}</a>
      <button @click=${showSaves}>${t("app.saves")}</button>
      <button aria-label=${t(`app.theme.${other}`)} title=${t(`app.theme.${other}`)} @click=${() => setTheme(other)}>${icon(other)}</button>
    </div>`;
}
