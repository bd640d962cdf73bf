import { html, type TemplateResult } from "lit-html";
import type { Words } from "../../locales/index.js";

/** Asks the reader to pick an answer. `explanation` shows only once it is the one at `right`. */
export function question(
  { t }: Words,
  choices: unknown[],
  right: number,
  explanation: unknown,
): TemplateResult {
  const check = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    form.dataset.verdict = new FormData(form).get("answer") === String(right) ? "right" : "wrong";
  };
  const forget = ({ currentTarget }: Event) =>
    delete (currentTarget as HTMLElement).dataset.verdict;
  const choice = (text: unknown, place: number) =>
    html`<label><input type="radio" name="answer" value=${place} required /><span>${text}</span></label>`;
  return html`<form class="question" @submit=${check} @change=${forget}>
    <div role="radiogroup" aria-label=${t("lessons.answer")}>${choices.map(choice)}</div>
    <button>${t("lessons.check")}</button>
    <div role="status">
      <p class="wrong">${t("lessons.wrong")}</p>
      <div class="right"><p><b>${t("lessons.right")}</b></p>${explanation}</div>
    </div>
  </form>`;
}
