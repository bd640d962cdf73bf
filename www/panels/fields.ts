import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Failure } from "../engine/error.js";
import type { Select } from "../games/view.js";
import type { Words } from "../locales/index.js";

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

/** A refused option, under the label of its field if the message `keyOf(option)` is one. */
export function fieldError(
  words: Words,
  failure: Failure,
  keyOf: (option: string) => string,
): string {
  const { code, args, message } = failure;
  const key = keyOf(String(args.option));
  const option = words.has(key) ? words.t("field.named", { label: words.t(key) }) : args.option;
  return words.error({ code, message, args: { ...args, option } });
}
