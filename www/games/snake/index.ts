import type { SnakeState } from "../../engine/types/snake.js";
import type { GameModule } from "../module.js";
import { entry } from "./entry.js";
import { SnakeView } from "./view.js";

export const snake: GameModule = {
  ...entry,
  sides: 1,
  learner: "dqn",
  levelled: [],
  hasTerms: true,
  isStalled: ({ stalled }: SnakeState) => stalled,
  coords: "numbers",
  realTime: true,
  paceMs: 100,
  size: ({ columns, rows }: SnakeState) => [columns, rows],
  createView: (host) => new SnakeView(host),
  tools: [
    {
      panel: "training",
      link: "v=1&game=snake&columns=10&rows=10&human=none&speed=2&show=training",
    },
  ],
  // The presets are tuned for this size.
  codeBoard: "columns=10&rows=10",
  tasks: ["move", "evaluate", "observe"],
  loadCodeKit: async () => (await import("./code/index.js")).kit,
};
