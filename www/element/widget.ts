// The life of an element in a page. Every change leads to one update, whose steps are always the same.

import { render } from "lit-html";
import type { PlylabError } from "../engine/error.js";
import { Words } from "../locales/index.js";
import { CORE, chooseLanguage } from "../locales/languages.js";
import { Allowance } from "./allowance.js";
import { attributeError } from "./attribute-reader.js";
import { currentSession } from "./calls.js";
import { Downloads } from "./downloads.js";
import { emit } from "./feedback.js";
import { keepingFocus } from "./focus.js";
import { markOverflow } from "./fold.js";
import { layout, stylesOf } from "./layout.js";
import { wordsOfGame } from "./load-game.js";
import { needWords } from "./needs.js";
import { PageObserver } from "./page-observer.js";
import { mountParts, partNames } from "./parts.js";
import { reasonsForPrint } from "./print.js";
import { boardOf, sceneOf } from "./scene.js";
import { applySettings, closeSession, followVisibility } from "./session.js";
import {
  attribute,
  invalidate,
  isSwitching,
  ownAttribute,
  type Session,
  type SuspendedGame,
  type Widget,
} from "./state.js";
import { adoptStyles } from "./style-sheets.js";

const widgets = new WeakMap<HTMLElement, Widget>();

/** For the app, which needs more of an element than a page is promised. */
export function sessionOf(element: HTMLElement): Session | undefined {
  return currentSession(widgets.get(element));
}

/** `onReady` is called after each update at which nothing is still loading. */
export function createWidget(
  element: HTMLElement,
  root: ShadowRoot,
  onReady: () => void,
  suspended: SuspendedGame | undefined,
): Widget {
  let isDue = false;
  const update = () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      try {
        if (!widget.isDisposed) follow(widget);
      } finally {
        isDue = false;
      }
      draw(widget, root);
      if (widget.isDisposed) return;
      // A listener has changed an attribute. One that always does must not freeze the page.
      if (widget.isStale) setTimeout(update);
      emitNewFaults(widget);
      if (isLoading(widget)) return;
      widget.wasReady = true;
      onReady();
    });
  };
  const reread = () => invalidate(widget);
  const printing = () => {
    const { session, page } = widget;
    if (session) session.printed = page.isPrinting ? reasonsForPrint(session) : undefined;
    draw(widget, root);
  };
  const widget: Widget = {
    element,
    words: new Words(),
    page: new PageObserver(element, { looks: update, content: reread, printing }),
    downloads: new Downloads(reread),
    allowance: new Allowance(),
    update,
    suspended,
    calls: [],
    reported: [],
  };
  widgets.set(element, widget);
  invalidate(widget);
  return widget;
}

/** Frees everything, and returns what a later widget needs to go on with the game. */
export function disposeWidget(widget: Widget): SuspendedGame | undefined {
  const suspended = widget.suspended ?? (widget.session && suspend(widget.session));
  widget.isDisposed = true;
  widget.page.dispose();
  closeSession(widget);
  widget.update();
  return suspended;
}

function suspend({ widget, module, lab, loop, linked }: Session): SuspendedGame {
  return { startKey: widget.startKey, game: { module, lab }, place: loop.timeline.place, linked };
}

/** Reads the attributes, and starts and stops whatever work the state then calls for. */
function follow(widget: Widget): void {
  currentSession(widget);
  followLanguage(widget);
  if (widget.session) mountParts(widget.session);
  widget.downloads.sweep();
  if (widget.session) followScene(widget.session);
}

/** A language takes over once it has the words for every part. Until then, the one before stays. */
function followLanguage(widget: Widget): void {
  const { session, words, wanted, page } = widget;
  const own = session ? attribute(session, "lang") : ownAttribute(widget, "lang");
  const language = chooseLanguage(own, page.language);
  const parts = [
    CORE,
    ...(wanted ? wordsOfGame(wanted) : []),
    ...(session ? partNames(session) : []),
  ];
  const { areHere, haveFailed } = needWords(widget, language, parts);
  if (haveFailed) needWords(widget, words.language, parts);
  if (!areHere || language === words.language) return;
  words.language = language;
  // What is wrong with a setting is worded as it is read.
  if (session && !isSwitching(widget)) applySettings(session);
}

function followScene(session: Session): void {
  followVisibility(session);
  const panels = [...session.panels.values()];
  for (const panel of panels) panel.follow?.(sceneOf(session));
  const coach = panels.find((panel) => panel.coach);
  if (coach && session.coachRequest) {
    coach.coach?.(session.coachRequest, sceneOf(session));
    session.coachRequest = null;
  }
  const trained = panels.find(({ weights }) => weights)?.weights;
  if (trained !== session.trained && !isSwitching(session.widget)) {
    session.trained = trained;
    applySettings(session);
  }
  // A listener may have changed the game.
  if (session === session.widget.session) session.view?.follow?.(boardOf(session).scene);
}

function draw(widget: Widget, root: ShadowRoot): void {
  const { notice, view } = widget.session ?? {};
  const errors = [...faultsOf(widget), ...(notice ? [view?.reword?.(notice) ?? notice] : [])];
  adoptStyles(root, stylesOf(widget.session));
  keepingFocus(root, () => render(layout(widget, errors, isLoading(widget)), root));
  markOverflow(root);
  // A page translator puts a <font> in a text's place, and lit then sets the new text on that.
  for (const font of root.querySelectorAll("font"))
    if ("data" in font) font.replaceWith(String(font.data));
}

/** What stays wrong until an attribute changes or a download is tried again. */
function faultsOf({ startError, downloads, session }: Widget): PlylabError[] {
  const ofPanels = [...(session?.panels.values() ?? [])]
    .flatMap(({ faults }) => faults ?? [])
    .map(({ attribute, error }) => (attribute ? attributeError(attribute, error) : error));
  return [
    ...(startError ? [startError] : []),
    ...downloads.errors,
    ...(session?.settings.errors ?? []),
    ...ofPanels,
  ];
}

function emitNewFaults(widget: Widget): void {
  const faults = new Map(faultsOf(widget).map((fault) => [fault.message, fault]));
  const before = widget.reported;
  widget.reported = [...faults.keys()];
  for (const [message, fault] of faults)
    if (!before.includes(message)) emit(widget, "plylab-error", fault);
}

function isLoading({ isStale, downloads, session }: Widget): boolean {
  const panels = [...(session?.panels.values() ?? [])];
  return isStale || downloads.isBusy || panels.some(({ isLoading }) => isLoading);
}
