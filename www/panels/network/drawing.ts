import { html, svg, type TemplateResult } from "lit-html";
import type { Trainer } from "../../engine/trainer.js";
import type { Signals } from "../../engine/types/training.js";
import { figure } from "../numbers.js";
import type { PanelHost } from "../panel.js";
import { grouped, partName } from "../training/policy.js";

const [WIDTH, HEIGHT] = [340, 330];
/** Where the inputs and the outputs stand. Their names are outside. */
const [LEFT, RIGHT] = [112, 282];
const WIDEST_PITCH = 60;
/** Breaks a name at spaces, into lines that fit the room at the left. */
const SHORT_LINES = /\S.{0,14}(?=\s|$)|\S+/g;

export function networkDrawing(
  host: Pick<PanelHost, "words">,
  { inputs, actions }: Pick<Trainer, "inputs" | "actions">,
  { activations, links }: Signals,
): TemplateResult {
  const { t, number } = host.words;
  const pitchOf = (layer: number) =>
    Math.min(WIDEST_PITCH, HEIGHT / (activations[layer]?.length ?? 1));
  const xOf = (layer: number) => LEFT + ((RIGHT - LEFT) * layer) / (activations.length - 1);
  const yOf = (layer: number, unit: number) =>
    HEIGHT / 2 + pitchOf(layer) * (unit + 0.5 - (activations[layer]?.length ?? 0) / 2);
  const largest = (values: number[]) => Math.max(...values.map(Math.abs)) || 1;

  const paths = links.map((all, layer) => {
    const most = largest(all.map(([, , flow]) => flow));
    return all.map(
      ([from, to, flow]) =>
        svg`<path ?data-negative=${flow < 0} opacity=${0.1 + (0.6 * Math.abs(flow)) / most} d=${`M${xOf(layer)} ${yOf(layer, from)}L${xOf(layer + 1)} ${yOf(layer + 1, to)}`} />`,
    );
  });
  const units = activations.map((values, layer) => {
    const [most, radius] = [largest(values), Math.min(8, pitchOf(layer) * 0.4)];
    return values.map((value, unit) => {
      const [x, y] = [xOf(layer), yOf(layer, unit)];
      const part = layer === 0 ? partName(host, inputs[unit]?.split(".")[1] ?? "") : "";
      return svg`<circle cx=${x} cy=${y} r=${radius}><title>${part} ${number(value)}</title></circle>
        <circle class="lit" ?data-negative=${value < 0} cx=${x} cy=${y} r=${radius * Math.sqrt(Math.abs(value) / most)} />`;
    });
  });

  let first = 0;
  const groups = grouped(inputs, []).map(([name, { length }]) => {
    const [top, bottom] = [yOf(0, first), yOf(0, first + length - 1)];
    first += length;
    const text = t(`training.input.${name}`);
    const lines = length > 2 ? (text.match(SHORT_LINES) ?? []) : [text];
    const line = (words: string, place: number) =>
      svg`<text class="input-name" x=${LEFT - 16} y=${(top + bottom) / 2 + 3.5 + 11 * (place - (lines.length - 1) / 2)}>${words}</text>`;
    return svg`<path class="brace" d=${`M${LEFT - 12} ${top - 3}V${bottom + 3}`} />${lines.map(line)}`;
  });
  const values = activations.at(-1) ?? [];
  const outputs = actions.map((action, unit) => {
    const [value = 0, y] = [values[unit], yOf(activations.length - 1, unit)];
    return svg`<text ?data-best=${value === Math.max(...values)} x=${RIGHT + 12} y=${y - 2}>${partName(host, action)}<tspan x=${RIGHT + 12} dy="14">${figure(value, host.words)}</tspan></text>`;
  });
  const label = t("network.drawing", {
    sizes: activations.map(({ length }) => length).join("-"),
    values: actions.map((action, unit) => `${partName(host, action)} ${number(values[unit] ?? 0)}`),
  });
  return html`<svg role="img" aria-label=${label} viewBox=${`0 0 ${WIDTH} ${HEIGHT}`}>${paths}${units}${groups}${outputs}</svg>`;
}
