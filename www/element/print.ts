import { borrow } from "../engine/boundary.js";
import type { Explanation } from "../games/view.js";
import type { Session } from "./state.js";

const LONGEST_MS = 200;

/**
 * The reasons of a figure that has yet to come into sight. Printing waits for no worker, so its AI
 * thinks here, briefly. A learned agent and a reader's code are not at hand.
 */
export function reasonsForPrint({ loop, lab, settings }: Session): Explanation | undefined {
  const { game } = loop.timeline;
  const { name = "", options, limits, needsTools } = settings.agents[game.turn] ?? {};
  const isDue = !game.over && !loop.explanation && (settings.readonly || !loop.isHumansTurn);
  if (!isDue || needsTools || !lab.agents(game.name).includes(name)) return undefined;
  const decision = borrow(lab.newAgent(game.name, name, options), (agent) =>
    agent.think(game, { ...limits, ms: Math.min(limits?.ms ?? LONGEST_MS, LONGEST_MS) }),
  );
  return { decision, kind: "proposed", side: game.turn, agent: name };
}
