// A battle in words, for the screen and for a screen reader.

import type {
  Ability,
  BattleEvent,
  StatusState,
  TacticsState,
  Terrain,
  UnitState,
} from "../../engine/types/tactics.js";
import type { Words } from "../../locales/index.js";
import { type Cell, pointName } from "../shared/points.js";
import { isWalk, type Orders } from "./orders.js";
import { has, type Outcome, type ResolvedMove } from "./resolved-move.js";

/** A move's name, spaced and worded for reading: `b2-b4xb5` is "b2→b4 × b5". */
export function moveLabel(words: Words, move: string): string {
  const [way = "", action, target] = move.split(":");
  const key =
    action === "rest" || action === "wait" ? `tactics.${action}` : `tactics.ability.${action}`;
  const verb = words.has(key) ? words.t(key).toLowerCase() : action;
  return [way.replace("-", "→").replace(/(?<=\d)x/, " × "), verb, target].filter(Boolean).join(" ");
}

export class Wording {
  constructor(
    readonly words: Words,
    private readonly state: TacticsState,
  ) {}

  /** One of this game's messages. */
  readonly t = (key: string, args?: Record<string, unknown>): string =>
    this.words.t(`tactics.${key}`, args);

  /** A built-in scenario's own text in the reader's language. An author's stays as it is. */
  prose(text: string): string {
    // Its opening stands for it, to keep the English out of other languages' downloads.
    const key = `story.${text.slice(0, 16)}`;
    return this.state.scenario !== null && this.words.has(key) ? this.words.t(key) : text;
  }

  get title(): string {
    const { scenario, title } = this.state;
    return scenario === null ? title : this.t(`option.scenario.${scenario}`);
  }

  point(cell: Cell): string {
    return pointName(cell, this.state.rows);
  }

  unit(unit: UnitState): string {
    return unit.name === null ? this.#known("class", unit.class) : this.prose(unit.name);
  }

  /** A unit with its side. */
  soldier(unit: UnitState): string {
    return this.t("unit", { side: unit.side, name: this.unit(unit) });
  }

  ability(key: string): string {
    return this.#abilityNamed(key)?.name ?? this.#known("ability", key);
  }

  /** What a skill or an item does, and what it costs. */
  effect(key: string): string {
    const ability = this.#abilityNamed(key);
    if (!ability) return "";
    const { effect, area, range, mana, turns } = ability;
    return [
      this.t(`effect.${effect}`, { ...ability, count: turns }),
      area !== "single" && this.t(`area.${area}`),
      range[1] > 0 && this.t("effect.range", { range: this.range(range) }),
      mana > 0 && this.t("effect.cost", { mana }),
    ]
      .filter(Boolean)
      .join(", ");
  }

  range([least, most]: readonly [number, number]): string {
    return least === most ? this.words.number(most) : this.t("range", { least, most });
  }

  terrainName({ name, look }: Terrain): string {
    return name ?? this.t(`terrain.${look}`);
  }

  /** What sets a terrain apart from open ground. */
  traits({ cost, defence, supply }: Terrain): string[] {
    if (cost === null) return [this.t("terrain.impassable")];
    return [
      cost !== 1 && this.t("terrain.cost", { cost }),
      defence !== 0 && this.t("terrain.defence", { amount: this.words.signed(-defence) }),
      supply > 0 && this.t("terrain.supply", { supply }),
    ].filter((trait) => trait !== false);
  }

  status({ kind, amount, turns }: StatusState): string {
    return this.t("status.lasting", { status: this.#change(kind, amount), count: turns });
  }

  objective(): string {
    const { objective, holder, rounds } = this.state;
    return this.t(`objective.${objective}`, { side: holder, count: rounds });
  }

  headline(move: ResolvedMove): string {
    const { action, ability, to, target } = move.parts;
    return this.t(`headline.${isWalk(move) ? "walk" : action}`, {
      unit: this.soldier(move.actor),
      to: this.point(to),
      target: this.point(target),
      ability: this.ability(ability ?? ""),
    });
  }

  /** A unit's health before and after, and whatever else happens to it. */
  outcome(outcome: Outcome): string {
    const { unit, hp, events } = outcome;
    const health = hp === unit.hp ? [] : [this.t("outcome.health", { before: unit.hp, hp })];
    return [...health, ...events.flatMap((event) => this.#note(event))].join(", ");
  }

  /** A move with all its outcomes. */
  story(move: ResolvedMove): string {
    const outcomes = move.outcomes.map((outcome) =>
      this.t("outcome", { unit: this.soldier(outcome.unit), outcome: this.outcome(outcome) }),
    );
    return [this.headline(move), ...outcomes].join(" ");
  }

  /** Where an order stands, for a screen reader. */
  orders({ selection, aim, pending }: Orders): string {
    if (pending) return this.t("announce.forecast", { story: this.story(pending) });
    if (aim)
      return `${this.t("prompt.aim", { ability: this.ability(aim.ability) })} ${this.effect(aim.ability)}`;
    if (!selection) return this.t("announce.none");
    const { unit } = selection;
    const figures = { ...unit, unit: this.soldier(unit), range: this.range(unit.range) };
    const statuses = unit.statuses.map((status) => this.status(status));
    return [this.t("announce.unit", figures), ...statuses].join(" ");
  }

  /** A word or a number to float over a unit. In a crowd there is no room for a word. */
  badge(outcome: Outcome, isCrowded: boolean): string | undefined {
    const { unit, hp, events } = outcome;
    const status = events.find(({ kind }) => kind === "status");
    if (hp !== unit.hp) return this.words.signed(hp - unit.hp);
    if (status && isCrowded) {
      const isGood = status.amount > 0 && status.status !== "poison";
      return `${isGood ? "▲" : "▼"}${this.words.number(Math.abs(status.amount))}`;
    }
    if (status?.status) return this.#change(status.status, status.amount);
    return has(outcome, "cure") ? this.t("outcome.cure") : undefined;
  }

  #note({ kind, cause, status, amount }: BattleEvent): string[] {
    if (kind === "mana") return [this.t("outcome.mana", { amount: this.words.signed(amount) })];
    if (kind === "status" && status) return [this.#change(status, amount)];
    if (cause === "attack" || cause === "ability") return [];
    return [this.t(`outcome.${cause ?? kind}`, { status })];
  }

  #change(kind: StatusState["kind"], amount: number): string {
    return this.t(`status.${kind}`, { amount: this.words.signed(amount), damage: amount });
  }

  #abilityNamed(key: string): Ability | undefined {
    return this.state.abilities.find((ability) => ability.key === key);
  }

  /** An author's own class or skill goes by its key. */
  #known(group: string, key: string): string {
    return this.words.has(`tactics.${group}.${key}`) ? this.t(`${group}.${key}`) : key;
  }
}
