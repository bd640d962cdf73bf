import type { Lab } from "../engine/lab.js";
import { loadRecordLab, loadToolLab } from "../engine/labs.js";
import { GAMES } from "../games/index.js";
import type { GameModule, Task } from "../games/module.js";
import type { Bot } from "./code/bot.js";
import { helpPanel } from "./help.js";
import { MovesPanel } from "./moves/index.js";
import { BOT, COACH, type Panel, type PanelHost } from "./panel.js";
import { ReasonsPanel } from "./reasons.js";
import { unavailablePanel } from "./unavailable.js";

/** It returns undefined while something that the panel needs is yet to arrive. */
export type CreatePanel = (host: PanelHost) => Panel | undefined;

/** A small panel is at hand, and a large one is downloaded when it is first shown. */
export type PanelSource = CreatePanel | { load(): Promise<CreatePanel> };

/** Each gives its panel for a game, if the game declares what that needs. */
const PANELS: Record<string, (game: GameModule) => PanelSource | undefined> = {
  reasons: () => (host) => new ReasonsPanel(host),
  moves: () => (host) => new MovesPanel(host),
  help: () => helpPanel,
  tree: () => lazy(async () => (await import("./tree/index.js")).TreePanel),
  mcts: () => lazy(async () => (await import("./mcts/index.js")).MctsPanel),
  arena: () => withBot(async () => (await import("./arena/index.js")).ArenaPanel),
  code: () => withBot(async () => (await import("./code/index.js")).CodePanel),
  training: ({ name, learner }) =>
    learner === undefined
      ? undefined
      : withTools(name, async () => (await import("./training/index.js")).TrainingPanel),
  network: ({ name, learner }) =>
    learner === undefined
      ? undefined
      : withTools(name, async () => (await import("./network/index.js")).NetworkPanel),
  terms: () => lazy(async () => (await import("./terms.js")).TermsPanel),
  puzzles: ({ analysis, loadPuzzles }) =>
    analysis &&
    loadPuzzles && {
      async load() {
        const [{ PuzzlesPanel }, puzzles] = await Promise.all([
          import("./puzzles/index.js"),
          loadPuzzles(),
        ]);
        return (host) => new PuzzlesPanel(host, analysis, puzzles);
      },
    },
  analysis: ({ name, analysis }) =>
    analysis && {
      async load() {
        const [{ AnalysisPanel }, lab] = await Promise.all([
          import("./analysis/index.js"),
          analysis.hasRecords ? loadRecordLab(name) : undefined,
        ]);
        return (host) => new AnalysisPanel(host, analysis, lab);
      },
    },
};

/** `show` does not name these: they come with one of the code panel's tasks, or when they are asked for. */
const COMPANIONS: typeof PANELS = {
  [COACH]: ({ analysis }) =>
    analysis && {
      async load() {
        const { Coach } = await import("./coach/index.js");
        return (host) => new Coach(host, analysis);
      },
    },
  visits: () => withBot(async () => (await import("./code/visits-panel.js")).VisitsPanel),
  curves: () => withBot(async () => (await import("./code/curves-panel.js")).CurvesPanel),
};

export const PANEL_OF_TASK: Partial<Record<Task, string>> = {
  value: "visits",
  evaluate: "reasons",
  observe: "curves",
};

/** The values of the `only` attribute, each with the panel that it is a part of. */
export const PANEL_OF_PART: Record<string, string> = {
  tree: "tree",
  pseudocode: "tree",
  curve: "training",
  update: "training",
  table: "training",
};

/** The values of the `show` attribute. */
export const PANEL_NAMES = [
  ...Object.keys(Object.assign({}, PANELS, ...GAMES.map(({ panels }) => panels))),
  BOT,
];

export function panelSource(name: string, game: GameModule): PanelSource {
  const own = game.panels?.[name];
  return (
    (own ? withTools(game.name, own) : (PANELS[name] ?? COMPANIONS[name])?.(game)) ??
    unavailablePanel
  );
}

function lazy(importClass: () => Promise<new (host: PanelHost) => Panel>): PanelSource {
  return { load: () => importClass().then((Class) => (host) => new Class(host)) };
}

function withBot(
  importClass: () => Promise<new (host: PanelHost, bot: Bot) => Panel>,
): PanelSource {
  return {
    load: () => importClass().then((Class) => (host) => host.bot && new Class(host, host.bot)),
  };
}

function withTools(
  game: string,
  importClass: () => Promise<new (host: PanelHost, lab: Lab) => Panel>,
): PanelSource {
  return {
    async load() {
      const [Class, lab] = await Promise.all([importClass(), loadToolLab(game)]);
      return (host) => new Class(host, lab);
    },
  };
}
