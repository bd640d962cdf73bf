import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Select } from "../games/view.js";

export type { Select };

/** A drop-down list. It also lists the present value where that is not one of those on offer. */
export function select({ label, value, values, describe, choose }: Select): TemplateResult {
  const option = (each: string) =>
    html`<option value=${each} .selected=${live(each === value)}>${describe(each)}</option>`;
  return html`<select
    aria-label=${label}
    title=${label}
    @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}
  >${(values.includes(value) ? values : [...values, value]).map(option)}</select>`;
}
