import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { outline } from "../../games/shared/icons.js";
import { drawPicture } from "../../games/shared/picture.js";
import type { Entry, Kind } from "../../library/entry.js";
import type { Words } from "../../locales/index.js";
import { factsOf, nameOf } from "./describe.js";

const PICTURE_SIZE = 56;
/** In cells. An imported entry may claim any size. */
const LONGEST_SIDE = 100;
const BOARD = "M5 5h14v14H5zM5 12h14M12 5v14";
/** For an entry that has no picture. */
const KIND_ICONS: Record<Kind, string> = {
  game: BOARD,
  record: BOARD,
  scenario: "M4 6.5 9.5 4.5l5 2L20 4.5v13l-5.5 2-5-2-5.5 2zM9.5 4.5v13m5-11v13",
  bot: "m8.5 8-4 4 4 4m7-8 4 4-4 4M13.2 5.5l-2.4 13",
  run: "M4.5 4.5v15h15M8 16c3 0 3-8 11-8.5",
};
const ICONS = {
  rename: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  delete: "M5 7h14M9.5 7V4.5h5V7M7 7l.8 12.5h8.4L17 7",
};

export interface RowActions {
  open(entry: Entry): void;
  /** Starts to rename an entry, or stops. */
  edit(entry: Entry | undefined): void;
  rename(entry: Entry, name: string): void;
  setDeleted(entry: Entry, isDeleted: boolean): void;
  erase(entry: Entry): void;
}

export function row(
  words: Words,
  entry: Entry,
  isEdited: boolean,
  actions: RowActions,
): TemplateResult {
  const { t } = words;
  const { name, facts, picture } = look(words, entry);
  const named = { name, when: words.time(entry.savedAt) };
  const actionButton = (action: keyof typeof ICONS, act: () => void) =>
    html`<button class="square" aria-label=${t(`library.${action}.named`, named)} title=${t(`library.${action}`)} @click=${act}>${outline(ICONS[action])}</button>`;
  const text = html`${picture}<span class="words"><b>${name}</b> <span>${facts}</span> <time>${named.when}</time></span>`;
  if (entry.isDeleted) {
    return html`<li class="deleted"><div class="work">${text}</div>
      <span class="choices">
        <button @click=${() => actions.setDeleted(entry, false)}>${t("library.restore")}</button>
        <button class="erase" @click=${() => (isEdited ? actions.erase(entry) : actions.edit(entry))}>${t(isEdited ? "library.erase.sure" : "library.erase")}</button>
      </span></li>`;
  }
  if (isEdited)
    return html`<li><div class="work">${picture}${nameField(words, entry, name, actions)}</div></li>`;
  return html`<li>
    <button class="work" @click=${() => actions.open(entry)}>${text}</button>
    ${actionButton("rename", () => actions.edit(entry))}${actionButton("delete", () => actions.setDeleted(entry, true))}
  </li>`;
}

/** A damaged entry is still listed, so that it can be deleted. */
function look(words: Words, entry: Entry) {
  const stand = html`<span class="thumbnail">${outline(KIND_ICONS[entry.kind] ?? BOARD)}</span>`;
  try {
    const half = PICTURE_SIZE / 2;
    const picture =
      entry.picture &&
      Math.max(entry.picture.columns, entry.picture.rows) <= LONGEST_SIDE &&
      html`<svg class="thumbnail" viewBox=${`${-half} ${-half} ${PICTURE_SIZE} ${PICTURE_SIZE}`} aria-hidden="true">${drawPicture(entry.picture, { size: PICTURE_SIZE })}</svg>`;
    return {
      name: nameOf(words, entry),
      facts: factsOf(words, entry).join(" · "),
      picture: picture || stand,
    };
  } catch {
    return { name: words.t("library.damaged"), facts: nothing, picture: stand };
  }
}

function nameField({ t }: Words, entry: Entry, name: string, actions: RowActions): TemplateResult {
  const pressed = (event: KeyboardEvent) => {
    const input = event.target as HTMLInputElement;
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") input.value = name;
    done(event);
  };
  const done = ({ target }: Event) => {
    const { value } = target as HTMLInputElement;
    if (value !== name) actions.rename(entry, value.trim());
    actions.edit(undefined);
  };
  return html`<input aria-label=${t("library.name")} maxlength="200" value=${name} ${ref(takeKeyboard)} @keydown=${pressed} @blur=${done} />`;
}

function takeKeyboard(element?: Element): void {
  const input = element as HTMLInputElement | undefined;
  queueMicrotask(() => {
    input?.focus();
    input?.select();
  });
}
