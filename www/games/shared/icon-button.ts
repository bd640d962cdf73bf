import { html, type TemplateResult } from "lit-html";

/** `aria-disabled` keeps the focus on a button that its own click has used up. */
export function iconButton(
  label: string,
  picture: TemplateResult,
  action: () => void,
  isEnabled = true,
): TemplateResult {
  return html`<button
    class="square"
    part="button"
    aria-label=${label}
    title=${label}
    aria-disabled=${!isEnabled}
    @click=${() => isEnabled && action()}
  >${picture}</button>`;
}
