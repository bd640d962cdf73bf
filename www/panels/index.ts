import { helpPanel } from "./help.js";
import { MovesPanel } from "./moves.js";
import type { CreatePanel } from "./panel.js";
import { ReasonsPanel } from "./reasons.js";

/** The values of the `show` attribute. */
export const PANELS: Readonly<Record<string, CreatePanel>> = {
  reasons: (host) => new ReasonsPanel(host),
  moves: (host) => new MovesPanel(host),
  training: async (host) => (await import("./training/index.js")).openTraining(host),
  editor: async (host) => new (await import("../games/tactics/editor/panel.js")).EditorPanel(host),
  help: helpPanel,
};
