// The attributes that say who plays, and how.

import type { AgentOptions, Limits } from "../engine/agent.js";
import { parseJson } from "../engine/json.js";
import type { TrainerSettings } from "../engine/trainer.js";
import { weightsIn } from "../engine/weights.js";
import type { AgentSetup } from "../engine/worker/protocol.js";
import { LEVELS } from "../panels/agent-label.js";
import { BOT, type Training } from "../panels/panel.js";
import type { AttributeReader } from "./attribute-reader.js";
import { needToolLab, needWeights } from "./needs.js";
import type { Session } from "./state.js";

export const HUMANS = {
  first: [true, false],
  second: [false, true],
  both: [true, true],
  none: [false, false],
};
/** Stands in `ai` for the game's first agent. */
const DEFAULT_AGENT = "default";
const DEFAULT_LEVEL = "2";

export type Source = Pick<Session, "widget" | "module" | "lab" | "linked" | "trained">;

export interface Players {
  humans: boolean[];
  agents: AgentSetup[];
  /** The game's default agent, or one at the board that can be tuned, at full strength. */
  hintAgent: AgentSetup;
  training: Training;
}

export function readPlayers(read: AttributeReader, source: Source, state: unknown): Players {
  const { name: game, sides, learner, tuning } = source.module;
  const names = [...source.lab.agents(game), BOT, DEFAULT_AGENT];
  const best = source.module.usualAgent?.(state) ?? names[0] ?? "";
  // These are about a position, which the reader sets up.
  const isStudy =
    read.attribute("show")?.includes("analysis") ||
    /winner|value/.test(read.attribute("task") ?? "");
  // These show an AI at work.
  const [watched] = /network|terms/.exec(read.attribute("show") ?? "") ?? [];
  const usual = isStudy ? "both" : watched ? "none" : "first";
  const human = read.choice("human", Object.keys(HUMANS) as (keyof typeof HUMANS)[], usual);
  const levels = read.perSide("level", LEVELS, DEFAULT_LEVEL, sides);
  const seedText = read.attribute("seed") ?? "";
  const seed = /^\d+$/.test(seedText) ? Number(seedText) : undefined;
  const saved = readWeights(read, source);
  const weights = source.trained ?? saved?.weights;
  const plain = read
    .perSide("ai", names, (weights || watched === "network" ? learner : undefined) ?? best, sides)
    .map((name, side) => ({
      name: name === DEFAULT_AGENT ? best : name,
      options: { seed, level: Number(levels[side]) },
      limits: {},
    }));
  const agents = withOptions(read, source, plain);
  const tunable = agents.find(({ name }) => tuning?.agents.includes(name));
  const tuned = tuning && tunable && { [tuning.option]: tunable.options[tuning.option] };
  const tabular = read.attribute("only")?.trim() === "table" && { preset: "table" };
  return {
    humans: HUMANS[human].slice(0, sides),
    agents: agents.map((agent) => ({
      ...agent,
      needsTools: needsTools(source, agent.name),
      ...(agent.name === learner && { weights }),
    })),
    hintAgent: { name: tunable?.name ?? best, options: { seed, ...tuned }, limits: {} },
    training: { settings: { ...tabular, ...readTrainOptions(read, source) }, file: saved?.file },
  };
}

/** `ai-options` is one object for every side, or an array with one for each. */
function withOptions(read: AttributeReader, source: Source, agents: AgentSetup[]): AgentSetup[] {
  const text = read.attribute("ai-options");
  if (!text?.trim()) return agents;
  const given = parseJson(text);
  const bySide = Array.isArray(given) ? given : agents.map(() => given);
  if (bySide.length !== agents.length || !bySide.every(isRecord))
    return read.refuse("ai-options", read.t("valid.json"), agents);
  return read.checked("ai-options", agents, () =>
    agents.map(({ name, options }, side) => {
      const { ms, nodes, depth, ...own } = bySide[side] as Limits & AgentOptions;
      // What a reader has tuned waits for an agent that takes it.
      const { tuning } = source.module;
      if (tuning && !tuning.agents.includes(name)) delete own[tuning.option];
      const setup = { name, options: { ...options, ...own }, limits: { ms, nodes, depth } };
      if (name !== BOT) checkAgent(source, setup);
      return setup;
    }),
  );
}

function needsTools({ module }: Source, agent: string): boolean {
  return agent === module.learner || agent === "mcts";
}

function checkAgent(source: Source, { name, options, limits }: AgentSetup): void {
  const { widget, module, lab } = source;
  const maker = needsTools(source, name) ? needToolLab(widget, module.name) : lab;
  const agent = maker?.newAgent(module.name, name, options);
  try {
    agent?.checkLimits(limits);
  } finally {
    agent?.free();
  }
}

function readWeights(read: AttributeReader, { widget, module }: Source) {
  const { file, lab } = needWeights(widget, module.name);
  if (!file || !lab) return undefined;
  const open = () => ({ file, weights: weightsIn(lab, module.name, file) });
  return read.checked("weights", undefined, open);
}

function readTrainOptions(read: AttributeReader, { widget, module }: Source): TrainerSettings {
  const given = parseJson(read.attribute("train-options")?.trim() || "null") as TrainerSettings;
  if (given === null) return {};
  if (!isRecord(given)) return read.refuse("train-options", read.t("valid.object"), {});
  return read.checked("train-options", {}, () => {
    needToolLab(widget, module.name)?.newTrainer(module.name, given).free();
    return given;
  });
}

function isRecord(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
