// Puts the board, the controls and the panels together.

import { html, nothing, type TemplateResult } from "lit-html";
import type { PlylabError } from "../engine/error.js";
import type { Words } from "../locales/index.js";
import { controls } from "./controls.js";
import type { Session } from "./session.js";
import { settingsCard } from "./settings-card.js";
import type { ShareDialog } from "./share-dialog.js";
import { statusBar } from "./status.js";
import cards from "./styles/cards.css?inline";
import inputs from "./styles/inputs.css?inline";
import layoutStyles from "./styles/layout.css?inline";
import theme from "./styles/theme.css?inline";

export interface Page {
  session: Session | undefined;
  words: Words;
  isDark: boolean;
  errors: PlylabError[];
  share: ShareDialog;
}

export function stylesOf(session: Session | undefined): string[] {
  const panels =
    session?.display.show.flatMap((name) => session.panels.get(name)?.styles ?? []) ?? [];
  return [theme, inputs, layoutStyles, cards, ...panels, ...(session?.view?.styles ?? [])];
}

export function layout(page: Page): TemplateResult {
  const { session, words, errors } = page;
  const messages = html`<div class="messages" role="alert">
    ${errors.map((error) => html`<p class="message" part="message">${words.error(error)}</p>`)}
  </div>`;
  // The author's own content stands in until there is a game to show.
  const content = session?.view ? game(page, session, messages) : html`<slot></slot>${messages}`;
  return html`<div
    class="root"
    part="root"
    tabindex="-1"
    lang=${words.language}
    data-theme=${page.isDark ? "dark" : "light"}
    ?data-ready=${session?.view !== undefined}
  >${content}</div>`;
}

function game({ share }: Page, session: Session, messages: TemplateResult): TemplateResult {
  const { scene, view, display } = session;
  const panels = (wide: boolean) =>
    display.show.flatMap((name) => {
      const panel = session.panels.get(name);
      return panel && (panel.wide ?? false) === wide
        ? [html`<div class=${wide ? "wide" : nothing} part="panel">${panel.render(scene)}</div>`]
        : [];
    });
  const buttons = controls(session, scene, () => share.open(session, session.site));
  const unseen = html`<div class="visually-hidden" role="status">${session.announcement}</div>
    ${display.controls.includes("share") ? share.render(session) : nothing}`;
  if (!display.hasBoard) {
    return html`<div class="layout" data-boardless>${panels(true)}<div>${buttons}${messages}</div></div>${unseen}`;
  }

  const side = panels(false);
  const aside = scene.bare ? undefined : view?.aside?.(scene);
  const settings =
    display.controls.includes("settings") && !scene.readonly ? settingsCard(session) : undefined;
  const hasSide = side.length > 0 || aside !== undefined || settings !== undefined;
  const [columns, rows] = session.director.module.size(scene.state);

  const [openFile] = session.panels.all.flatMap((panel) => panel.fileOpener?.(scene) ?? []);
  const takeFile = (event: DragEvent) => {
    if (!openFile || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file && event.type === "drop") openFile(file);
  };

  // Settings come before the reasons, whose changing height would move them about.
  return html`<div
      class="layout"
      ?data-side=${hasSide}
      ?data-bare=${scene.bare}
      .style=${`--aspect:${columns / rows}`}
      @dragover=${takeFile}
      @drop=${takeFile}
    >
      <div class="play">
        ${statusBar(session, scene)}
        <div class="stage" part="board">${view?.board(scene)}</div>
        <div class="tools">${view?.tools?.(scene)}</div>
        ${buttons}
        ${messages}
      </div>
      ${hasSide ? html`<div class="side" part="panels">${settings}${aside}${side}</div>` : nothing}
      ${panels(true)}
      ${display.show.map((name) => session.panels.get(name)?.renderWide?.(scene))}
    </div>
    ${unseen}`;
}
