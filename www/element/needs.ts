// What the attributes call for. Each function starts its download, and gives undefined until that arrives.

import { asPlylabError } from "../engine/error.js";
import type { Lab } from "../engine/lab.js";
import { gameOfLink, loadToolLab } from "../engine/labs.js";
import { findGame } from "../games/index.js";
import type { GameEntry } from "../games/module.js";
import { documentText } from "../games/shared/document-text.js";
import { fencesIn } from "../games/shared/fences.js";
import { hasMessages, type Language, loadMessages } from "../locales/languages.js";
import { attributeError } from "./attribute-reader.js";
import { fetchFile, isDownloadFailure } from "./downloads.js";
import {
  gameOfLinkNow,
  type LoadedGame,
  lacksToolsFor,
  linkedGame,
  loadedGame,
  loadGame,
} from "./load-game.js";
import { ownAttribute, type Widget } from "./state.js";

export function needGame(
  widget: Widget,
  entry: GameEntry,
  withTools = false,
): LoadedGame | undefined {
  const name = withTools ? `${entry.name} with tools` : entry.name;
  return (
    loadedGame(entry, withTools) ?? widget.downloads.need(name, () => loadGame(entry, withTools))
  );
}

/** As much of a game as it takes to open this link. */
export function needGameFor(
  widget: Widget,
  entry: GameEntry,
  link: string,
): LoadedGame | undefined {
  const game = needGame(widget, entry);
  return game && lacksToolsFor(game, link) ? needGame(widget, entry, true) : game;
}

/** It throws if the link is bad. */
export function needGameOfLink(widget: Widget, link: string): GameEntry | undefined {
  if (widget.lastLink?.link === link && !ownAttribute(widget, "src")) return widget.lastLink.game;
  const read = () =>
    gameOfLink(link, findGame).catch((error: unknown) => {
      throw isDownloadFailure(asPlylabError(error)) ? error : attributeError("link", error);
    });
  const name = gameOfLinkNow(link) ?? widget.downloads.need(`link ${link}`, read);
  if (name === undefined) return undefined;
  const own = needOwnGame(widget);
  if (own === undefined) return undefined;
  if (own?.name === name) return own;
  widget.lastLink = { link, game: linkedGame(name) };
  return widget.lastLink.game;
}

/** The game that `src` defines. Null for none. */
export function needOwnGame(widget: Widget): GameEntry | null | undefined {
  const src = ownAttribute(widget, "src")?.trim();
  if (!src) return null;
  return widget.downloads.need(`src ${src}`, async () =>
    (await import("../games/custom/source.js")).entryOf(new URL(src, document.baseURI).href),
  );
}

export function needToolLab({ downloads }: Widget, game: string): Lab | undefined {
  return downloads.need(`${game} tools`, () => loadToolLab(game));
}

/** The file that `weights` names, and the engine that can read it. */
export function needWeights(widget: Widget, game: string) {
  const url = ownAttribute(widget, "weights")?.trim();
  if (!url) return { isLoading: false };
  const { downloads } = widget;
  const file = downloads.need(`weights ${url}`, () =>
    fetchFile("weights", url).catch((error: unknown) => {
      throw attributeError("weights", error);
    }),
  );
  const lab = needToolLab(widget, game);
  const hasFailed = downloads.hasFailed(`weights ${url}`) || downloads.hasFailed(`${game} tools`);
  return { file, lab, isLoading: !(file && lab) && !hasFailed };
}

/** An option's text: the attribute itself, the file at its address, or the JSON inside the tag. Null for none. */
export function needDocument(widget: Widget, option: string): string | null | undefined {
  const text = ownAttribute(widget, option)?.trim();
  if (!text)
    return (
      fencesIn(widget.element).find(({ language }) => language.startsWith("json"))?.text ?? null
    );
  const isAddress = !text.includes("{") && /[./:]/.test(text);
  if (!isAddress) return text;
  return widget.downloads.need(`${option} ${text}`, async () =>
    documentText(text, await fetchFile(option, text)),
  );
}

export function needWords({ downloads }: Widget, language: Language, parts: string[]) {
  const missing = parts.filter((part) => !hasMessages(language, part));
  const name = (part: string) => `${part} (${language})`;
  for (const part of missing) downloads.need(name(part), () => loadMessages(language, part));
  return {
    areHere: missing.length === 0,
    haveFailed: missing.some((part) => downloads.hasFailed(name(part))),
  };
}
