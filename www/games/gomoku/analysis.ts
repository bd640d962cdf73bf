import type { GomokuState } from "../../engine/types/gomoku.js";
import type { Analysis } from "../module.js";
import type { Scene } from "../view.js";

const STRONGEST = { level: 5, seed: 1 };

export const analysis: Analysis = {
  agent: { name: "alphabeta", options: { ...STRONGEST, lines: 3 }, limits: { ms: 4000 } },
  reviewAgent: {
    name: "alphabeta",
    options: { ...STRONGEST, lines: 1 },
    limits: { nodes: 200_000 },
  },
  scale: 200,
  hasRecords: true,
  threats({ state: { threats }, turn }: Scene<GomokuState>, { t }) {
    const said = new Set(threats.map((threat) => t("analysis.gomoku.threat", { ...threat })));
    return {
      overlay: threats.map(({ side, cells }) => ({
        kind: side === turn ? "made" : "blocked",
        cells,
      })),
      text: [...said].join(" ") || t("analysis.gomoku.quiet"),
    };
  },
};
