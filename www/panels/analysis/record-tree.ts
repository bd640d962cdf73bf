// A game's tree as a record holds it, and back.

import { childFor, GameTree, type MoveNode } from "../../engine/game-tree.js";
import { parseJson } from "../../engine/json.js";
import type { RecordTree } from "../../engine/types/record.js";
import { readExplanation, readPlayers } from "../../library/stored-game.js";

export function fromRecord(record: RecordTree | null): GameTree {
  const tree = new GameTree();
  const nodes: MoveNode[] = [];
  for (const { parent, move, side, notes } of record?.nodes ?? []) {
    const from = nodes[parent];
    const node = from ? childFor(from, move, side) : tree.root;
    const own = parseJson(notes.private);
    node.comment ||= notes.comment;
    if (from) node.explanation ??= readExplanation(own);
    else tree.players = readPlayers(own);
    nodes.push(node);
  }
  return Object.assign(tree, { tags: record?.tags ?? {}, isRecord: true });
}

/** `names` stand in for the players that its tags do not name. */
export function toRecord(tree: GameTree, names: (string | undefined)[]): RecordTree {
  const all = [...tree.nodes()];
  const places = new Map<MoveNode | undefined, number>(all.map((node, place) => [node, place]));
  const nodes = all.map(({ parent, move, side, comment = "", explanation }) => {
    const own = parent ? explanation : tree.players.length > 0 && tree.players;
    const notes = { comment, private: own ? JSON.stringify(own) : "" };
    return { parent: places.get(parent) ?? 0, move, side, notes };
  });
  return { tags: { first: names[0] ?? "", second: names[1] ?? "", ...tree.tags }, nodes };
}
