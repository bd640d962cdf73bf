// The form that says who plays, and on what terms.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Limits } from "../../engine/agent.js";
import type { Failure } from "../../engine/error.js";
import type { AgentSetup } from "../../engine/worker/protocol.js";
import { findGame, GAMES } from "../../games/index.js";
import { iconButton } from "../../games/shared/icon-button.js";
import { icon } from "../../games/shared/icons.js";
import type { Scene } from "../../games/view.js";
import { agentLabel, LEVELS } from "../agent-label.js";
import { fieldError, select } from "../fields.js";
import { BOT, type PanelHost } from "../panel.js";
import type { ClassFile } from "./class-files.js";
import { Kept, type KeptHost } from "./kept.js";
import { LOOKS, swatchOf } from "./looks.js";
import type { Entrant, MatchSetup } from "./protocol.js";

const SOLO_ENTRANTS_AT_FIRST = 3;
const USUAL_GAMES = 20;
/** One from each side. A class has many pairs. */
const CLASS_GAMES = 2;
const LIMITS = ["none", "nodes 1000", "nodes 10000", "nodes 100000", "ms 10", "ms 100"];
const RANGES = { games: [1, 100_000], seed: [0, 2 ** 32 - 1], randomMoves: [0, 100] } as const;

export type MatchFormHost = Pick<
  PanelHost,
  "words" | "module" | "rules" | "agents" | "agentNames" | "attribute" | "configure" | "update"
> &
  KeptHost;

/** What a reader has made of the form. Weights stay with the board's agents. */
interface Choices {
  agents: AgentSetup[];
  limit: string;
  numbers: Record<keyof typeof RANGES, number>;
}

export class MatchForm {
  #agents: AgentSetup[] = [];
  #limit = "none";
  readonly #numbers = { games: USUAL_GAMES, seed: 1, randomMoves: 0 };

  constructor(
    private readonly host: MatchFormHost,
    /** They enter after the agents. */
    private readonly files: () => readonly ClassFile[],
  ) {
    this.#numbers.seed = host.agents[0]?.options.seed ?? 1;
    this.followClass();
  }

  /** A class takes the agents' place, but for an opponent where it has none of its own. */
  followClass(): void {
    const { length } = this.files();
    const { sides } = this.host.module;
    const agents = this.#firstAgents();
    const opponents = agents
      .filter(({ name }) => name !== BOT)
      .slice(0, Math.max(0, sides - length));
    this.#agents = length > 0 ? opponents : agents;
    this.#numbers.games = length > 0 && sides > 1 ? CLASS_GAMES : USUAL_GAMES;

    const kept = this.#kept.get();
    if (!kept?.agents.every(({ name }) => this.#names.includes(name))) return;
    if (kept.agents.length + length < sides) return;
    this.#agents = kept.agents.map((agent) => ({ ...this.#fresh(agent.name), ...agent }));
    this.#limit = kept.limit;
    Object.assign(this.#numbers, kept.numbers);
  }

  /** The match as it is set up now, with the rules of the game on the board. */
  setup(): MatchSetup {
    const rules = Object.entries(this.host.rules).filter(
      ([name]) => name in this.host.module.options,
    );
    const [unit = "", amount] = this.#limit.split(" ");
    return {
      game: this.host.module.name,
      options: {
        ...Object.fromEntries(rules),
        position: this.host.attribute("position")?.trim() || undefined,
      },
      entrants: [
        ...this.#entrants(),
        ...this.files().map(({ name }) => ({ name: "file", label: name, options: {}, limits: {} })),
      ],
      limits: (amount ? { [unit]: Number(amount) } : {}) satisfies Limits,
      ...this.#numbers,
    };
  }

  render({ readonly }: Scene): TemplateResult {
    const { t } = this.host.words;
    const field = (label: string, control: unknown) =>
      html`<label><span>${label}</span>${control}</label>`;
    // A link names its game, and whoever follows the link has another way to the others.
    const isGameFixed = readonly || this.host.attribute("link") !== undefined;
    const labels = this.#labels;
    const add = () => this.#change([...this.#agents, this.#fresh(this.#unused[0] ?? "random")]);
    return html`<div class="fields">
        ${isGameFixed ? nothing : field(t("arena.game"), this.#gameField())}
      </div>
      <ul class="entrants">${this.#agents.map((agent, place) => this.#row(agent, place))}</ul>
      <div><button class="link" aria-disabled=${this.#isFull} @click=${() => this.#isFull || add()}>${t("arena.add")}</button></div>
      <div class="terms">
        ${field(t(labels.games), this.#numberField("games"))}
        ${field(t(labels.seed), this.#numberField("seed"))}
        ${field(t(labels.randomMoves), this.#numberField("randomMoves"))}
        ${field(t("arena.limit"), this.#limitField())}
      </div>`;
  }

  /** Why a match could not be played, in the form's own words. */
  explain(failure: Failure): string {
    const labels: Record<string, string> = this.#labels;
    return fieldError(this.host.words, failure, (option) => labels[option] ?? "");
  }

  get #kept(): Kept<Choices> {
    return new Kept(this.host, this.files().length > 0 ? "class-form" : "form");
  }

  get #labels() {
    const games = this.host.module.sides > 1 ? "arena.games.pair" : "arena.games.solo";
    return { games, seed: "arena.seed", randomMoves: "arena.random-moves" };
  }

  get #names(): readonly string[] {
    return this.host.agentNames;
  }

  get #unused(): string[] {
    return this.#names.filter((name) => !this.#agents.some((agent) => agent.name === name));
  }

  get #isFull(): boolean {
    return this.#agents.length === LOOKS.length;
  }

  /** The board's agents, made to differ, or given company in a game for one. */
  #firstAgents(): AgentSetup[] {
    const agents = this.host.agents.map(({ options: { seed: _, ...options }, ...agent }) => ({
      ...agent,
      options,
    }));
    const [first = this.#fresh("random"), second] = agents;
    if (!second) {
      const others = this.#names.filter((name) => name !== first.name);
      return [first, ...others.map((name) => this.#fresh(name))].slice(0, SOLO_ENTRANTS_AT_FIRST);
    }
    if (JSON.stringify(first) !== JSON.stringify(second)) return agents;
    if (!this.host.module.levelled.includes(first.name))
      return [first, this.#fresh(this.#names.find((name) => name !== first.name) ?? "random")];
    const level = Math.min(first.options.level ?? 1, LEVELS.length - 1);
    return [atLevel(first, level + 1), atLevel(first, level)];
  }

  #fresh(name: string): AgentSetup {
    const { options, weights } = this.host.agents.find((agent) => agent.name === name) ?? {};
    return { name, options: { level: options?.level ?? 2 }, limits: {}, weights };
  }

  /** Two of a kind are numbered, so that the results can tell them apart. */
  #entrants(): Entrant[] {
    const { t } = this.host.words;
    const labels = this.#agents.map((agent) =>
      agentLabel(this.host.words, this.host.module, agent),
    );
    return this.#agents.map((agent, place) => {
      const label = labels[place] ?? "";
      const isShared = labels.indexOf(label) !== labels.lastIndexOf(label);
      return { ...agent, label: isShared ? t("arena.twin", { label, number: place + 1 }) : label };
    });
  }

  #change(agents: AgentSetup[]): void {
    this.#agents = agents;
    this.#keep();
    this.host.update();
  }

  #keep(): void {
    const agents = this.#agents.map(({ weights: _, ...agent }) => agent);
    this.#kept.set({ agents, limit: this.#limit, numbers: this.#numbers });
  }

  #row(agent: AgentSetup, place: number): TemplateResult {
    const { t } = this.host.words;
    const number = place + 1;
    const mayGo = this.#agents.length + this.files().length > this.host.module.sides;
    const name = select({
      label: t("arena.agent", { number }),
      value: agent.name,
      values: this.#names,
      describe: (name) => t(`agent.${name}`),
      choose: (name) => this.#change(this.#agents.with(place, this.#fresh(name))),
    });
    const level = select({
      label: t("arena.level", { number }),
      value: String(agent.options.level),
      values: LEVELS,
      describe: (level) => t(`level.${level}`),
      choose: (level) => this.#change(this.#agents.with(place, atLevel(agent, Number(level)))),
    });
    const remove = () => this.#change(this.#agents.toSpliced(place, 1));
    return html`<li>
      ${swatchOf(place)}${name}${this.host.module.levelled.includes(agent.name) ? level : nothing}
      ${iconButton(t("arena.remove", { number }), icon("close"), remove, mayGo)}
    </li>`;
  }

  #gameField(): TemplateResult {
    const { t } = this.host.words;
    // What was said of this game may mean nothing in the next.
    const stale = ["link", "position", "moves", "marks", "ai", "level", "ai-options", "weights"];
    const unset = [...stale, "train-options", "task", ...Object.keys(this.host.module.options)];
    return select({
      label: t("arena.game"),
      value: this.host.module.name,
      values: GAMES.map(({ name }) => name),
      describe: (name) => findGame(name)?.title[this.host.words.language] ?? name,
      choose: (game) =>
        this.host.configure({
          show: this.host.attribute("show") ?? null,
          ...Object.fromEntries(unset.map((name) => [name, null])),
          game,
        }),
    });
  }

  #limitField(): TemplateResult {
    const { t } = this.host.words;
    return select({
      label: t("arena.limit"),
      value: this.#limit,
      values: LIMITS,
      describe: (limit) => {
        const [unit, amount] = limit.split(" ");
        return t(`arena.limit.${unit}`, { count: Number(amount) });
      },
      choose: (limit) => {
        this.#limit = limit;
        this.#keep();
      },
    });
  }

  /** The match checks the number when it starts, and says what is wrong with it. */
  #numberField(name: keyof typeof RANGES): TemplateResult {
    const [min, max] = RANGES[name];
    const keep = ({ target }: Event) => {
      this.#numbers[name] = Number((target as HTMLInputElement).value);
      this.#keep();
    };
    return html`<input type="number" inputmode="numeric" min=${min} max=${max} .value=${String(this.#numbers[name])} @input=${keep} />`;
  }
}

function atLevel(agent: AgentSetup, level: number): AgentSetup {
  return { ...agent, options: { ...agent.options, level } };
}
