// Whom a reader's code plays once it has passed its check.

import type { AgentSetup } from "../../engine/worker/protocol.js";

export function rival(name: string, level?: number): AgentSetup {
  return { name, options: level ? { level } : {}, limits: {} };
}
