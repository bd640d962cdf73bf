// The state and the actions as a view or a panel sees them. Each picks the members that it uses.

import { shortHash } from "../engine/store.js";
import { BOT, type PanelHost } from "../panels/panel.js";
import { askCoach, configure, edit, goTo, play, replay, restart, run, seek } from "./actions.js";
import { announce, report, sound } from "./feedback.js";
import { moveLabel } from "./scene.js";
import { siteAddress } from "./site.js";
import { attribute, mayWork, offersBot, ownAttribute, type Session, storeOf } from "./state.js";

export function hostOf(session: Session): PanelHost {
  const { widget, module, loop } = session;
  // A panel that is closing may ask after its element has left the page.
  const figure = figureName(widget.element);
  return {
    module,
    figure,
    element: widget.element,
    words: widget.words,
    get lab() {
      return session.lab;
    },
    get game() {
      return loop.timeline.game;
    },
    get rules() {
      return session.rules ?? {};
    },
    get task() {
      return session.settings.task;
    },
    get display() {
      return session.settings;
    },
    get agents() {
      return session.settings.agents;
    },
    get training() {
      return session.settings.training;
    },
    get agentNames() {
      return agentNames(session);
    },
    get bot() {
      return session.bot;
    },
    get store() {
      return storeOf(session);
    },
    get visible() {
      return widget.page.isVisible;
    },
    get site() {
      return siteAddress(ownAttribute(widget, "site"));
    },
    attribute: (name) => attribute(session, name),
    moveLabel: (...move) => moveLabel(session, ...move),
    candidateNote: (candidate) => session.view?.candidateNote?.(candidate),

    play: (...moves) => play(session, moves),
    run: (running) => run(session, running),
    restart: () => restart(session),
    hint: () => loop.hint(),
    askCoach: (request) => askCoach(session, request),
    seek: (ply) => seek(session, ply),
    goTo: (node) => goTo(session, node),
    playFrom(node, move) {
      goTo(session, node);
      loop.play(move);
    },
    edit: (change) => edit(session, change),
    replay: (game, ply, tree) => replay(session, game, ply, tree),
    mayWork: (ms) => mayWork(widget, ms),
    configure: (values) => configure(session, values),
    point(candidate) {
      session.pointed = candidate?.move;
      widget.update();
    },
    report: (error) => report(session, error),
    sound: (name) => sound(session, name),
    announce: (text) => announce(session, text),
    update: widget.update,
  };
}

/** The agents to offer a reader. */
export function agentNames(session: Session): string[] {
  return [...session.lab.agents(session.module.name), ...(offersBot(session) ? [BOT] : [])];
}

/** The page, and the element's `id` or else its place there. A frame's page is told by its link. */
function figureName(element: HTMLElement): string {
  const page =
    location.pathname.replace(/index\.html$/, "") +
    (parent === window ? "" : shortHash(location.hash));
  return `${page}#${element.id || [...document.querySelectorAll<HTMLElement>("plylab-game")].indexOf(element)}`;
}
