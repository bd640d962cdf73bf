// What stands beside the board: the captured pieces, and a guide to the pieces.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Side } from "../../engine/game.js";
import type { XiangqiKind } from "../../engine/types/xiangqi.js";
import type { Words } from "../../locales/index.js";
import { pieceIcon } from "./art/pieces.js";
import { KINDS } from "./art/signs.js";
import type { PieceStyle } from "./looks.js";
import type { Pieces } from "./points.js";

const BY_WORTH: XiangqiKind[] = ["chariot", "cannon", "horse", "elephant", "advisor", "pawn"];

/** The pieces that one side has lost since the start. */
export function capturedPieces(
  { t }: Words,
  side: Side,
  [start, now]: [Pieces, Pieces],
  style: PieceStyle,
): unknown {
  const count = (pieces: Pieces, kind: XiangqiKind) =>
    pieces.filter((piece) => piece?.side === side && piece.kind === kind).length;
  const lost = BY_WORTH.map((kind) => ({
    kind,
    times: count(start, kind) - count(now, kind),
  })).filter(({ times }) => times > 0);
  if (lost.length === 0) return nothing;
  const names = lost.map(
    ({ kind, times }) => t(`xiangqi.piece.${side}.${kind}`) + (times > 1 ? ` ×${times}` : ""),
  );
  const label = t("xiangqi.captured", { names });
  return html`<span class="captured" role="img" aria-label=${label} title=${label}>${lost.map(
    ({ kind, times }) =>
      html`<span>${pieceIcon({ side, kind }, style)}${times > 1 ? html`<b>${times}</b>` : nothing}</span>`,
  )}</span>`;
}

/** Each piece as a picture and as both sides' characters, with its move. */
export function pieceGuide({ t }: Words): TemplateResult {
  const row = (kind: XiangqiKind) => html`<li>
    ${pieceIcon({ side: 0, kind }, "pictures")}${pieceIcon({ side: 0, kind }, "characters")}${pieceIcon({ side: 1, kind }, "characters")}
    <p><b>${t(`xiangqi.piece.${kind}`)}</b> ${t(`xiangqi.rule.${kind}`)}</p>
  </li>`;
  return html`<details class="card">
    <summary>${t("xiangqi.guide")}</summary>
    <ul class="guide">${KINDS.map(row)}</ul>
  </details>`;
}
