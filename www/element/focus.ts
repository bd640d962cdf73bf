const STOPS = 'button, summary, [tabindex="0"], h2[tabindex]';

/** Draws, and if that removes what had the keyboard, hands the keyboard to the nearest control. */
export function keepingFocus(root: DocumentOrShadowRoot, draw: () => void): void {
  const focused = root.activeElement?.matches(":focus-visible") ? root.activeElement : undefined;
  const ancestors: Element[] = [];
  for (let each = focused?.parentElement; each; each = each.parentElement) ancestors.push(each);
  draw();
  if (!focused || focused.isConnected) return;
  for (const ancestor of ancestors.filter(({ isConnected }) => isConnected)) {
    const stop = ancestor.querySelector<HTMLElement>(STOPS);
    if (!stop) continue;
    stop.focus({ preventScroll: true });
    return;
  }
}
