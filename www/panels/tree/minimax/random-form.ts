import { html, type TemplateResult } from "lit-html";
import { select } from "../../fields.js";
import type { PanelHost } from "../../panel.js";
import { randomTree } from "./exercise.js";

const SIZES = [2, 3, 4];
/** More would not fit a screen, nor a student's patience. */
const MOST_LEAVES = 27;

/** Makes a random tree of the depth and width that the reader chooses. */
export class RandomForm {
  readonly #size = { depth: 2, width: 3 };

  constructor(
    private readonly host: Pick<PanelHost, "words" | "update">,
    private readonly take: (tree: string) => void,
  ) {}

  render(): TemplateResult {
    const { t } = this.host.words;
    const size = this.#size;
    const widths = () => SIZES.filter((width) => width ** size.depth <= MOST_LEAVES);
    const field = (name: keyof typeof size) =>
      select({
        label: t(`tree.random.${name}`),
        value: String(size[name]),
        values: (name === "depth" ? SIZES : widths()).map(String),
        describe: (count) => t(`tree.random.${name}.of`, { count }),
        choose: (count) => {
          size[name] = Number(count);
          size.width = Math.min(size.width, Math.max(...widths()));
          this.host.update();
        },
      });
    return html`<div class="tree-random">
      ${field("depth")}${field("width")}
      <button part="button" @click=${() => this.take(randomTree(size.depth, size.width))}>${t("tree.random")}</button>
    </div>`;
  }
}
