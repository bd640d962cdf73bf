import { html, type TemplateResult } from "lit-html";
import type { ViewHost } from "../view.js";

/** A field to type a move in. Its words are `<label>-label` and `<label>-placeholder`. */
export function moveEntry(
  host: Pick<ViewHost, "words" | "play">,
  label: string,
  example: string | undefined,
): TemplateResult {
  const submit = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // A winning move hands the keyboard to Play again, which this key must not go on to press.
    event.preventDefault();
    const input = event.currentTarget as HTMLInputElement;
    if (host.play(input.value)) input.value = "";
    else input.select();
  };
  // Not a form, which a sandboxed frame would refuse to submit.
  return html`<input
    class="entry"
    aria-label=${host.words.t(`${label}-label`, { example })}
    placeholder=${host.words.t(`${label}-placeholder`, { example })}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="go"
    @keydown=${submit}
  />`;
}
