import type { MoveNode } from "../engine/game-tree.js";
import type { Decision } from "../engine/types/decision.js";
import type { PanelHost } from "./panel.js";

/** A decision's reason in words. It is made on the board, unless `from` says where. */
export function sentenceOf(
  host: Pick<PanelHost, "words" | "moveLabel">,
  { move: chosen, reason: { code, args } }: Decision,
  from?: MoveNode | string,
  line?: readonly string[],
): string {
  const label = (move: unknown) => host.moveLabel(String(move), from, line);
  const { move = chosen, point } = args;
  return host.words.t(`reason.${code}`, {
    ...args,
    move: label(move),
    point: point && label(point),
  });
}
