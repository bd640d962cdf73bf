// Between the board and the library: what is saved of a game, and how that is opened again.

import { lacksToolsFor, loadGame } from "../element/load-game.js";
import { isDocument, type Start, startOfLink } from "../element/start.js";
import type { Session } from "../element/state.js";
import { Timeline } from "../element/timeline.js";
import { lineTo } from "../engine/game-tree.js";
import type { GameEntry } from "../games/module.js";
import { damaged, type Summary } from "../library/entry.js";
import { restoreGame, type StoredGame } from "../library/stored-game.js";

/** Version 1 of the storage kept a game as its link. */
export type SavedGame = StoredGame | { link: string };

/** A game is listed by the first line that was played to its end, or else by the line in view. */
export function summaryOf({ widget, module, loop: { timeline } }: Session): Summary {
  const { tree, entries } = timeline;
  let line = entries;
  for (const node of tree.nodes()) {
    if (!node.ending) continue;
    line = lineTo(node);
    break;
  }
  const { ending } = line.at(-1) ?? {};
  const { first, second, name, result } = tree.tags;
  return timeline.withGameAt(line, (game) => ({
    kind: tree.isRecord ? "record" : "game",
    game: module.name,
    title:
      [first, second].filter(Boolean).join(" – ") ||
      name ||
      module.titleOf?.(timeline.state, widget.words),
    picture: game.picture(),
    facts: {
      moves: line.length,
      isOver: ending !== undefined,
      ending,
      opponent: tree.players.find((player) => player?.agent),
      result,
      score: module.sides === 1 ? (game.state() as { score?: number }).score : undefined,
    },
  }));
}

/** `linked` has the settings that it was played with. It throws if the save is damaged. */
export async function startOfSave(
  entry: GameEntry,
  saved: SavedGame,
  ply?: number,
): Promise<Start> {
  const game = await loadGame(entry);
  if (!(saved instanceof Object)) throw damaged();
  if ("link" in saved)
    return startOfLink(
      lacksToolsFor(game, saved.link) ? await loadGame(entry, true) : game,
      saved.link,
    );
  const place = restoreGame(saved);
  if (place.setup.name !== entry.name) throw damaged();
  const hasDocument = Object.values(saved.options ?? {}).some(isDocument);
  const { module, lab } = hasDocument ? await loadGame(entry, true) : game;
  const timeline = Timeline.at(lab, { ...place, ply: ply ?? place.ply });
  return { module, lab, timeline, linked: { ...saved.settings } };
}
