import { html, nothing, type TemplateResult } from "lit-html";
import type { TableRow, TrainingStep } from "../../engine/types/training.js";
import type { PanelHost } from "../panel.js";
import { grouped, partName } from "./policy.js";
import type { Snapshot } from "./snapshot.js";

const ROWS_A_PAGE = 12;

type Host = Pick<PanelHost, "module" | "words" | "update">;

/** A Q-table, a page at a time. It turns to the row that a step in slow motion has just changed. */
export class TableView {
  #page = 0;
  #followed: TrainingStep | undefined;

  constructor(private readonly host: Host) {}

  render(snapshot: Snapshot, step: TrainingStep | undefined): TemplateResult {
    const { t } = this.host.words;
    const { table, inputs, actions } = snapshot;
    if (table.length === 0) return html`<p class="quiet">${t("training.table.empty")}</p>`;
    // A defined game's rows are hashes of its states, which say nothing to a reader.
    if (this.host.module.isDefined)
      return html`<p class="quiet">${t("training.custom.known", { count: table.length })}</p>`;

    const changed =
      step && table.find((row) => row.inputs.every((value, index) => value === step.inputs[index]));
    if (changed && step !== this.#followed)
      this.#page = Math.floor(table.indexOf(changed) / ROWS_A_PAGE);
    this.#followed = step;
    const pages = Math.ceil(table.length / ROWS_A_PAGE);
    const first = Math.min(this.#page, pages - 1) * ROWS_A_PAGE;
    const rows = table.slice(first, first + ROWS_A_PAGE);
    const marked = (row: TableRow) => (row === changed ? step?.action : undefined);
    const turn = (by: number, name: string) => {
      const go = () => {
        this.#page = (first / ROWS_A_PAGE + by + pages) % pages;
        this.host.update();
      };
      return html`<button @click=${go}>${t(name)}</button>`;
    };
    // Where each action is one of the inputs' cells, a row is best drawn as the board itself.
    const isBoard = inputs.every((name, index) => name === `board.${actions[index]}`);
    return html`${isBoard ? this.#boards(snapshot, rows, marked) : this.#list(snapshot, rows, marked)}
      <div class="row">
        <p class="footnote">${t("training.table.rows", { first: first + 1, last: first + rows.length, count: table.length })}</p>
        ${turn(-1, "training.table.previous")}${turn(1, "training.table.next")}
      </div>`;
  }

  #list({ inputs, actions }: Snapshot, rows: TableRow[], marked: Marked): TemplateResult {
    const { host } = this;
    const { t } = host.words;
    const heads = [
      ...grouped(inputs, []).map(
        ([group]) => html`<th scope="col">${t(`training.input.${group}`)}</th>`,
      ),
      ...actions.map((action) => html`<th scope="col" class="q">Q ${partName(host, action)}</th>`),
    ];
    const line = (row: TableRow) => {
      const facts = grouped(inputs, row.inputs).map(([, parts]) => {
        const names = parts.filter(({ value }) => value).map(({ part }) => partName(host, part));
        return html`<td>${names.join(", ") || "–"}</td>`;
      });
      const best = row.values.indexOf(Math.max(...row.values));
      const values = row.values.map(
        (value, action) =>
          html`<td class="q" ?data-best=${action === best} ?data-changed=${action === marked(row)}>${this.#value(value)}</td>`,
      );
      return html`<tr>${facts}${values}</tr>`;
    };
    return html`<table class="q-table"><thead><tr>${heads}</tr></thead><tbody>${rows.map(line)}</tbody></table>`;
  }

  #boards({ actions }: Snapshot, rows: TableRow[], marked: Marked): TemplateResult {
    const board = (row: TableRow) => {
      const { inputs, values } = row;
      // The inputs say "mine" and "theirs". X is to move when the two are as many.
      const mine = inputs.reduce((sum, owner) => sum + owner) === 0 ? "X" : "O";
      const theirs = mine === "X" ? "O" : "X";
      const best = Math.max(...values.filter((_, cell) => inputs[cell] === 0));
      const texts = inputs.map((owner, cell) =>
        owner ? (owner > 0 ? mine : theirs) : this.#value(values[cell] ?? 0),
      );
      const cells = texts.map(
        (text, cell) =>
          html`<span data-mark=${inputs[cell] ? text : nothing} ?data-best=${!inputs[cell] && values[cell] === best} ?data-changed=${cell === marked(row)}>${text}</span>`,
      );
      return html`<div role="img" aria-label=${texts.map((text, cell) => `${actions[cell]} ${text}`).join(", ")}>${cells}</div>`;
    };
    return html`<p class="footnote">${this.host.words.t("training.table.boards")}</p><div class="q-boards">${rows.map(board)}</div>`;
  }

  #value(value: number): string {
    return this.host.words.number(Math.round(value * 100) / 100);
  }
}

/** The action whose value has just changed, if it is in this row. */
type Marked = (row: TableRow) => number | undefined;
