import { html, type TemplateResult } from "lit-html";
import type { Words } from "../../../locales/index.js";
import { select } from "../../fields.js";
import { randomTree } from "./exercise.js";

const SIZES = ["2", "3", "4"];

/** Makes a random tree of the depth and width that the reader chooses. */
export class RandomForm {
  readonly #size = { depth: 2, width: 3 };

  constructor(
    private readonly words: Words,
    private readonly take: (tree: string) => void,
  ) {}

  render(): TemplateResult {
    const { t } = this.words;
    const size = this.#size;
    const field = (name: keyof typeof size) =>
      select({
        label: t(`tree.random.${name}`),
        value: String(size[name]),
        values: SIZES,
        describe: (count) => t(`tree.random.${name}.of`, { count }),
        choose(count) {
          size[name] = Number(count);
        },
      });
    return html`<div class="tree-random">
      ${field("depth")}${field("width")}
      <button part="button" @click=${() => this.take(randomTree(size.depth, size.width))}>${t("tree.random")}</button>
    </div>`;
  }
}
