// Keeps a session's parts in line with its settings: the view, the bot and the panels.
// Each is made once its code and its words have arrived.

import { hasMessages, TOOLS } from "../locales/languages.js";
import { type PanelSource, panelSource } from "../panels/index.js";
import { BOT, COACH, type Panel } from "../panels/panel.js";
import { emit } from "./feedback.js";
import { hostOf } from "./host.js";
import { wordsOfGame } from "./load-game.js";
import { offersBot, type Session } from "./state.js";

/** The Share dialog comes and goes as a panel does. */
export const SHARE = "share";

/** The parts that the session calls for, by the names of their words. */
export function partNames(session: Session): string[] {
  return [
    ...wordsOfView(session),
    ...panelNames(session).flatMap((name) => wordsOfPanel(session, name)),
    ...(usesBot(session) ? wordsOfBot(session) : []),
  ];
}

export function mountParts(session: Session): void {
  const { module, panels } = session;
  if (!hasWords(session, wordsOfView(session))) return;
  session.view ??= module.createView(hostOf(session));
  if (usesBot(session) && !session.bot) mountBot(session);
  session.bot?.follow();

  const names = panelNames(session);
  for (const [name, panel] of panels) {
    if (names.includes(name)) continue;
    panel.dispose?.();
    panels.delete(name);
  }
  for (const name of names) {
    const panel = panels.get(name) ?? createPanel(session, name);
    if (panel) panels.set(name, panel);
    // A refused move means nothing without its board.
    if (panel?.isAlone) session.notice = undefined;
  }
}

/** The panels in the page's flow, in order. */
export function shownPanels({ settings: { show }, coachRequest }: Session): string[] {
  return coachRequest === undefined || show.includes("analysis") ? show : [COACH, ...show];
}

function panelNames(session: Session): string[] {
  return [...shownPanels(session), ...(session.sharedLink === undefined ? [] : [SHARE])];
}

function wordsOfView({ module }: Session): string[] {
  return module.isDefined ? wordsOfGame(module) : [module.name];
}

function wordsOfPanel({ module }: Session, name: string): string[] {
  if (["reasons", "moves", "help"].includes(name)) return [];
  if (["terms", SHARE, COACH].includes(name)) return [name];
  if (name === "puzzles") return [name, COACH];
  const own =
    name === "analysis"
      ? [name, COACH]
      : [{ visits: "tree", network: "training", mcts: "tree" }[name] ?? name];
  // What can be wrong with a game's records is among the words of its tools.
  return [...own, TOOLS, `${module.name}/tools`];
}

function wordsOfBot({ module }: Session): string[] {
  return [BOT, `${module.name}/code`];
}

function usesBot(session: Session): boolean {
  return offersBot(session) || hasBotAgent(session);
}

function hasBotAgent({ settings }: Session): boolean {
  return settings.agents.some(({ name }) => name === BOT);
}

function hasWords({ widget }: Session, parts: string[]): boolean {
  return parts.every((part) => hasMessages(widget.words.language, part));
}

function mountBot(session: Session): void {
  const { widget, module, loop } = session;
  const load = async () => (await import("../panels/code/bot.js")).loadBot(module);
  const create = widget.downloads.need(`${module.name} ${BOT}`, load);
  if (!create || !hasWords(session, wordsOfBot(session))) return;
  session.bot = create(hostOf(session), {
    // Half-typed code must not play, nor a move that the code before has chosen.
    changed() {
      if (!hasBotAgent(session)) return;
      session.notice = undefined;
      loop.run(false);
      loop.rethink();
    },
    checked: (result) => emit(widget, "plylab-check", result),
  });
  loop.setBot(session.bot);
}

function createPanel(session: Session, name: string): Panel | undefined {
  const { widget, module } = session;
  const source = name === SHARE ? shareSource(session) : panelSource(name, module);
  const create =
    "load" in source ? widget.downloads.need(`${module.name} ${name}`, source.load) : source;
  return hasWords(session, [...wordsOfPanel(session, name), ...wordsOfGame(module)])
    ? create?.(hostOf(session))
    : undefined;
}

function shareSource(session: Session): PanelSource {
  return {
    async load() {
      const { ShareDialog } = await import("./share/dialog.js");
      return (host) => new ShareDialog(host, session);
    },
  };
}
