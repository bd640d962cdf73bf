// Puts the board, the controls and the panels together.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Failure } from "../engine/error.js";
import type { View } from "../games/view.js";
import { retry } from "./actions.js";
import { controls } from "./controls.js";
import { foldOf, moreButton, noteUse } from "./fold.js";
import { messages } from "./messages.js";
import { opponentCard, resultRow } from "./opponent.js";
import { SHARE, shownPanels } from "./parts.js";
import { boardOf, sceneOf } from "./scene.js";
import { settingsCard } from "./settings-card.js";
import { ownAttribute, type Session, type Widget } from "./state.js";
import { statusBar } from "./status.js";
import cards from "./styles/cards.css?inline";
import fold from "./styles/fold.css?inline";
import inputs from "./styles/inputs.css?inline";
import layoutStyles from "./styles/layout.css?inline";
import opponent from "./styles/opponent.css?inline";
import theme from "./styles/theme.css?inline";

export function stylesOf(session: Session | undefined): string[] {
  const names = [...(session ? shownPanels(session) : []), SHARE];
  const panels = names.flatMap((name) => session?.panels.get(name)?.styles ?? []);
  return [
    theme,
    inputs,
    layoutStyles,
    cards,
    opponent,
    fold,
    ...panels,
    ...(session?.view?.styles ?? []),
  ];
}

export function layout(widget: Widget, errors: Failure[], isLoading: boolean): TemplateResult {
  const { session, words, page } = widget;
  const chosen = session?.settings.theme ?? ownAttribute(widget, "theme");
  const isDark =
    !page.isPrinting && (chosen === "dark" || (chosen !== "light" && page.prefersDark));
  const alert = html`<div class="messages" role="alert">${messages(words, errors, () => retry(widget))}</div>`;
  // The author's own content stands in until there is a game to show.
  const isPending = isLoading && !widget.wasReady && session?.settings.unfolded === false;
  const content = session?.view ? game(session, session.view, alert) : alert;
  return html`<div
    class="root"
    part="root"
    tabindex="-1"
    lang=${words.language}
    data-theme=${isDark ? "dark" : "light"}
    ?data-ready=${session?.view !== undefined}
    ?data-pending=${isPending}
  >${session?.view && !isPending ? nothing : html`<slot></slot>`}${content}</div>`;
}

function game(session: Session, view: View, alert: TemplateResult): TemplateResult {
  const { hasBoard } = session.settings;
  const show = shownPanels(session);
  const scene = sceneOf(session);
  const board = boardOf(session, scene);
  const panels = (wide: boolean) =>
    show.flatMap((name) => {
      const panel = session.panels.get(name);
      return panel && (panel.wide ?? false) === wide
        ? [html`<div class=${wide ? "wide" : nothing} part="panel">${panel.render(scene)}</div>`]
        : [];
    });
  const fold = foldOf(session) ?? nothing;
  const buttons = board.standIn?.dock ?? controls(session, scene);
  const unseen = html`<div class="visually-hidden" role="status">${session.announcement}</div>
    ${session.panels.get(SHARE)?.render(scene)}`;
  const alone = [...session.panels.values()].find(({ isAlone }) => isAlone);
  if (alone) return html`<div part="panel">${alone.render(scene)}</div>${alert}${unseen}`;
  if (!hasBoard) {
    return html`<div class="layout" data-boardless data-fold=${fold}>${panels(true)}<div>${buttons}${alert}</div>${moreButton(session)}</div>${unseen}`;
  }

  const side = panels(false);
  const aside = scene.bare ? undefined : view.aside?.(scene);
  const settings =
    session.settings.controls.includes("settings") && !scene.readonly && !show.includes("puzzles")
      ? settingsCard(session)
      : undefined;
  const hasMain = [...session.panels.values()].some(({ isMain }) => isMain);
  const used = (event: Event) => noteUse(session.widget, event, hasMain);
  const hasSide = side.length > 0 || aside !== undefined || settings !== undefined;
  const [columns, rows] = session.module.size(board.scene.state);

  const [openFile] = [...session.panels.values()].flatMap(
    (panel) => panel.fileOpener?.(scene) ?? [],
  );
  const takeFile = (event: DragEvent) => {
    if (!openFile || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file, ...more] = event.dataTransfer.files;
    if (file && event.type === "drop") openFile(file, ...more);
  };

  // Settings come before the reasons, whose changing height would move them about.
  return html`<div
      class="layout"
      ?data-side=${hasSide}
      ?data-bare=${scene.bare}
      .style=${`--aspect:${columns / rows}`}
      data-fold=${fold}
      @click=${used}
      @focusin=${used}
      @dragover=${takeFile}
      @drop=${takeFile}
    >
      <div class="play">
        ${statusBar(session, board)}
        <div class="stage" part="board">${view.board(board.scene)}</div>
        <div class=${hasMain && view.tools ? "tools extra" : "tools"}>${view.tools?.(board.scene)}</div>
        ${board.standIn ? nothing : resultRow(session, scene)}
        ${buttons}
        ${alert}
      </div>
      ${hasSide ? html`<div class="side" part="panels">${opponentCard(session, scene)}${settings}${aside}${side}</div>` : nothing}
      ${panels(true)}
      ${show.map((name) => session.panels.get(name)?.renderWide?.(scene))}
      ${moreButton(session)}
    </div>
    ${unseen}`;
}
