import { boardOf } from "./scene.js";
import type { Session } from "./state.js";

export function listenToInput(
  element: HTMLElement,
  root: ShadowRoot,
  session: () => Session | undefined,
): void {
  let isByKeyboard = false;
  for (const type of ["keydown", "keypress", "keyup"] as const)
    element.addEventListener(type, (event) => takeKey(event, session()));
  for (const type of ["keydown", "pointerdown"]) {
    const noteReader = () => {
      isByKeyboard = type === "keydown";
      session()?.widget.allowance.lift();
    };
    element.addEventListener(type, noteReader, { capture: true });
  }
  // A finger that drags a piece, a tree or a slider must not also turn the host's slide.
  for (const type of ["pointermove", "touchmove"]) {
    root.addEventListener(type, keepDrag, { passive: true });
  }
  // The second half of a double tap must not press what has taken the first button's place.
  let pressed: Element | null = null;
  const guard = (event: Event) => {
    if ((event as MouseEvent).detail === 2 && pressed?.isConnected === false) {
      event.stopPropagation();
      event.preventDefault();
    }
    pressed = (event.target as Element).closest("button");
  };
  root.addEventListener("click", guard, { capture: true });
  // On a clock, the next key is meant for the board, and not for the control that was just used.
  for (const [type, controls] of Object.entries({ click: ".play button", change: "select" })) {
    root.addEventListener(type, ({ target }) => {
      const isControl =
        target instanceof Element && target.closest(controls)?.closest(".play, .settings");
      if (isControl && !isByKeyboard && session()?.module.realTime)
        element.focus({ preventScroll: true });
    });
  }
}

function keepDrag(event: Event): void {
  const isMouse = event instanceof PointerEvent && event.pointerType === "mouse";
  if (!isMouse && (event.target as Element).closest('.stage, input, [role="tree"]'))
    event.stopPropagation();
}

function handleKey(event: KeyboardEvent, session: Session): boolean {
  const { scene, standIn } = boardOf(session);
  if (session.view?.key?.(event, scene)) return true;
  if (event.key !== "Escape" || !standIn?.close) return false;
  standIn.close();
  return true;
}

/** Keys pressed in the widget are the widget's: the page gets only shortcuts, Tab and Escape. */
function takeKey(event: KeyboardEvent, session: Session | undefined): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
  const [target] = event.composedPath();
  const isIn = (selector: string) => target instanceof Element && target.closest(selector) !== null;
  const isTyping = isIn("input, textarea, select, dialog, [contenteditable]");
  const isPressing = isIn("button, summary, a") && (event.key === " " || event.key === "Enter");

  const isFree = event.type === "keydown" && !event.defaultPrevented && !isTyping && !isPressing;
  if (isFree && session && handleKey(event, session)) {
    event.preventDefault();
    if (session.module.realTime) session.widget.element.focus({ preventScroll: true });
  }
  if (event.key !== "Escape" || event.defaultPrevented || isIn("dialog")) event.stopPropagation();
}
