// The `settings` control: who plays, how well, and the game's own options.

import { html, nothing, type TemplateResult } from "lit-html";
import { agentLabel, LEVELS } from "../panels/agent-label.js";
import { type Select, select } from "../panels/fields.js";
import { configure } from "./actions.js";
import { agentNames } from "./host.js";
import { HUMANS } from "./players.js";
import { sideName } from "./scene.js";
import type { Session } from "./state.js";

export function settingsCard(session: Session): TemplateResult {
  const { t } = session.widget.words;
  const { humans, agents } = session.settings;
  const aiSides = agents.flatMap((_, side) => (humans[side] && humans.length > 1 ? [] : [side]));
  const opponents = aiSides.flatMap((side) => agents[side] ?? []);
  const summary = opponents.map((agent) => agentLabel(session.widget.words, session.module, agent));
  const fields = [
    humans.length > 1 && humanField(session),
    ...aiSides.flatMap((side) => agentFields(session, side, aiSides.length > 1)),
    ...optionFields(session),
    ...(session.view?.choices?.() ?? []),
  ];
  return html`<details class="card settings">
    <summary>${t("settings.title")} <span class="summary-note">${[...new Set(summary)].join(" · ")}</span></summary>
    <div class="fields">
      ${fields.map((field) => (field ? html`<label><span>${field.label}</span>${select(field)}</label>` : nothing))}
    </div>
  </details>`;
}

function humanField(session: Session): Select {
  const { t } = session.widget.words;
  const sides = { first: sideName(session, 0), second: sideName(session, 1) };
  return {
    label: t("settings.human"),
    value:
      Object.entries(HUMANS).find(
        ([, humans]) => humans.join() === session.settings.humans.join(),
      )?.[0] ?? "first",
    values: Object.keys(HUMANS),
    describe: (human) => t(`settings.human.${human}`, sides),
    choose: (human) => {
      configure(session, { human });
      session.loop.autoplay(true);
    },
  };
}

function agentFields(session: Session, side: number, namesSide: boolean): (Select | false)[] {
  const { t } = session.widget.words;
  const { agents } = session.settings;
  const field = (
    attribute: string,
    bySide: string[],
    values: string[],
    describe: Select["describe"],
  ): Select => ({
    label: namesSide
      ? t(`settings.${attribute}.side`, { side: sideName(session, side) })
      : t(`settings.${attribute}`),
    value: bySide[side] ?? "",
    values,
    describe,
    choose: (value) => {
      const text = namesSide ? bySide.with(side, value).join(" ") : value;
      // One agent's options may mean nothing to the next, unless a reader tunes them.
      const options = attribute === "ai" && !session.module.tuning && { "ai-options": null };
      configure(session, { [attribute]: text, ...options });
    },
  });
  const names = agentNames(session);
  return [
    field(
      "ai",
      agents.map(({ name }) => name),
      names,
      (name) => t(`agent.${(name === agents[side]?.name && agents[side].weights?.agent) || name}`),
    ),
    session.module.levelled.includes(agents[side]?.name ?? "") &&
      field(
        "level",
        agents.map(({ options }) => String(options.level)),
        LEVELS,
        (level) => t(`level.${level}`),
      ),
  ];
}

function optionFields(session: Session): Select[] {
  const { module } = session;
  const { timeline } = session.loop;
  const { words } = session.widget;
  const offered = Object.entries(module.options).filter(([, values]) => values.length > 1);
  const settled = module.settled?.(timeline.state) ?? {};
  // Another document brings its own options.
  const unset = Object.fromEntries(Object.keys(settled).map((name) => [name, null]));
  return offered.map(([name, values]) => {
    const key = `${module.name}.option.${name}`;
    const given = timeline.setup.options[name] ?? settled[name] ?? values[0];
    const isCustom = typeof given === "object" || String(given).trimStart().startsWith("{");
    return {
      label: words.t(key),
      value: isCustom ? "custom" : String(given),
      values: values.toSorted((a, b) => Number(a) - Number(b) || 0),
      describe: (value) => (words.has(`${key}.${value}`) ? words.t(`${key}.${value}`) : value),
      choose: (value) =>
        configure(session, { ...(name === module.documentOption && unset), [name]: value }),
    };
  });
}
