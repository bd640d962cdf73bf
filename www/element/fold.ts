// Keeps a figure small. Its side panels are cut off at a set height, and whatever has the class
// `extra` is left out, until the reader works in a panel or asks for more.

import { html, nothing } from "lit-html";
import type { Session, Widget } from "./state.js";

/** `used` lets the panels take the height that they need, and `open` shows the extras too. */
export type Fold = "closed" | "used" | "open";

export function foldOf({ widget, settings }: Session): Fold | undefined {
  return settings.unfolded ? undefined : (widget.fold ?? "closed");
}

/** A click unfolds only where it may bring something new: `hasMain` says that the panels give results. */
export function noteUse(widget: Widget, { type, target }: Event, hasMain: boolean): void {
  const element = target as Element;
  const needsRoom =
    type === "click"
      ? hasMain || element.closest("summary, [aria-expanded]")
      : element.matches(":focus-visible");
  if (widget.fold || !needsRoom || !element.closest(".side, .wide, .coding-results")) return;
  widget.fold = "used";
  widget.update();
}

export function moreButton(session: Session): unknown {
  const { widget } = session;
  const fold = foldOf(session);
  const toggle = () => {
    widget.fold = fold === "open" ? undefined : "open";
    widget.update();
  };
  return fold
    ? html`<button class="link more" part="button" aria-expanded=${fold === "open"} @click=${toggle}>${widget.words.t(fold === "open" ? "control.less" : "control.more")}</button>`
    : nothing;
}

/** CSS cannot tell whether something has been cut off. */
export function markOverflow(root: ShadowRoot): void {
  for (const part of root.querySelectorAll("[data-fold] > :is(.side, .coding-results)"))
    part.toggleAttribute("data-overflows", part.scrollHeight > part.clientHeight + 14);
}
