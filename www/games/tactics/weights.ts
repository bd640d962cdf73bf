// Sliders for a role's weights. They live in the `ai-options` attribute, so a link carries them.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { parseJson } from "../../engine/json.js";
import type { Role, TacticsState } from "../../engine/types/tactics.js";
import type { ViewHost } from "../view.js";
import { ask, type BattleScene, unitAt } from "./battle.js";
import { moveLabel, type Wording } from "./wording.js";

export const AGENTS_WITH_WEIGHTS = ["tactician", "greedy"];
/** A slider's top, where that is not `USUAL_TOP`. */
const TOPS: Record<string, number> = { kill: 1000, leader: 5000, item: 200, approach: 50 };
const USUAL_TOP = 5;
const STEPS = 100;

export type WeightsHost = Pick<ViewHost, "agents" | "attribute" | "configure" | "hint" | "update">;

type Weights = Record<string, Record<string, number> | undefined>;
type Options = { weights?: Weights };

export class WeightsCard {
  #isOpen = false;
  /** Until the reader chooses a role or moves a slider, the card follows the AI's choice. */
  #role: Role | undefined;

  constructor(private readonly host: WeightsHost) {}

  render(scene: BattleScene, wording: Wording): TemplateResult {
    const isChanged = this.#options.some(({ weights }) => weights);
    const toggle = ({ target }: Event) => {
      this.#isOpen = (target as HTMLDetailsElement).open;
      this.#role = undefined;
      if (this.#isOpen && scene.interactive) this.host.hint();
      this.host.update();
    };
    return html`<details class="card weights" @toggle=${toggle}>
      <summary>${wording.t("weights")} <span class="summary-note">${isChanged ? wording.t("weights.changed") : ""}</span></summary>
      ${this.#isOpen ? this.#sliders(scene, wording) : nothing}
    </details>`;
  }

  #sliders(scene: BattleScene, { t, words }: Wording): TemplateResult {
    if (!this.host.agents.some(({ name }) => AGENTS_WITH_WEIGHTS.includes(name)))
      return html`<p class="quiet">${t("weights.none")}</p>`;
    const roles = rolesOf(scene.state);
    const role = roles.find((each) => each === this.#role) ?? roleInView(scene) ?? "attacker";
    const given = this.#options.find(({ weights }) => weights)?.weights ?? {};
    const own = scene.state.weights[role] ?? {};
    const best =
      scene.explanation?.kind === "played" ? undefined : scene.explanation?.decision.candidates[0];
    const termName = (name: string) => words.t(`term.${name}`);
    const rows = Object.entries({ ...own, ...given.all, ...given[role] }).sort(([a], [b]) =>
      termName(a).localeCompare(termName(b)),
    );
    const slider = ([name, value]: [string, number]) => {
      const initial = own[name as keyof typeof own] ?? 0;
      const top = Math.max(TOPS[name] ?? USUAL_TOP, initial, value);
      const set = ({ target }: Event) => {
        const changed = { ...given[role], [name]: (target as HTMLInputElement).valueAsNumber };
        this.#role = role;
        this.#set(scene, { ...given, [role]: changed });
      };
      return html`<label>
        <span>${termName(name)}</span><b aria-hidden="true">${words.number(value)}</b>
        <input type="range" min=${Math.min(0, initial, value)} max=${top} step=${(TOPS[name] ?? USUAL_TOP) / STEPS} .value=${live(String(value))} @input=${set} />
      </label>`;
    };
    const tab = (each: Role) => {
      const choose = () => {
        this.#role = each;
        this.host.update();
      };
      return html`<button aria-pressed=${each === role} @click=${choose}>${t(`role.${each}`)}</button>`;
    };
    return html`<div class="roles" role="group" aria-label=${t("weights.role")}>${roles.map(tab)}</div>
      <div class="sliders">${rows.map(slider)}</div>
      <p class="choice">${best ? t("weights.choice", { move: moveLabel(words, best.move), score: words.signed(best.score) }) : nothing}</p>
      <button class="link" @click=${() => this.#set(scene, undefined)}>${t("weights.reset")}</button>`;
  }

  /** Each side's options. The element reports any that cannot be read. */
  get #options(): Options[] {
    const given = parseJson(this.host.attribute("ai-options") ?? "");
    return [0, 1].map((side) => ({ ...(Array.isArray(given) ? given[side] : given) }));
  }

  #set(scene: BattleScene, weights: Weights | undefined): void {
    const [first, second] = this.#options.map((options) => JSON.stringify({ ...options, weights }));
    const text = first === second ? first : `[${first},${second}]`;
    this.host.configure({ "ai-options": text === "{}" ? null : (text ?? null) });
    if (scene.interactive) this.host.hint();
  }
}

function rolesOf({ units, reinforcements }: TacticsState): Role[] {
  return [...new Set([...units, ...reinforcements].map(({ role }) => role))].sort();
}

/** The role of the unit that the AI would move, or else of one that may move. */
function roleInView({ game, state, explanation }: BattleScene): Role | undefined {
  const parts = explanation && ask(game, "decode", { move: explanation.decision.move });
  const chosen = unitAt(state, explanation?.kind === "played" ? parts?.to : parts?.from);
  return (chosen ?? state.units.find(({ mayAct }) => mayAct))?.role;
}
