import { helpPanel } from "./help.js";
import { MovesPanel } from "./moves.js";
import type { CreatePanel } from "./panel.js";
import { ReasonsPanel } from "./reasons.js";

/** The values of the `show` attribute. */
export const PANELS: Readonly<Record<string, CreatePanel>> = {
  reasons: (host) => new ReasonsPanel(host),
  moves: (host) => new MovesPanel(host),
  training: async (host) => (await import("./training/index.js")).openTraining(host),
  tree: async (host) => new (await import("./tree/index.js")).TreePanel(host),
  arena: async (host) => new (await import("./arena/index.js")).ArenaPanel(host),
  bot: async (host) => (await import("./bot/index.js")).openBotPanel(host),
  analysis: async (host) => (await import("./analysis/index.js")).openAnalysis(host),
  editor: async (host) => new (await import("./editor/index.js")).EditorPanel(host),
  help: helpPanel,
};
