// Opens and closes a game's own panel named `editor`.

import type { Game } from "../../engine/game.js";
import type { ViewHost } from "../view.js";

type Host = Pick<ViewHost, "display" | "configure">;

/** The games that a reader has asked to edit. The editor takes each request once it has arrived. */
export const editRequests = new WeakSet<Game<unknown>>();

export function openEditor(host: Host, game: Game<unknown>): void {
  editRequests.add(game);
  host.configure({ show: `${withoutEditor(host)} editor`.trim() });
}

/** The `show` attribute that closes it. */
export function withoutEditor({ display }: Host): string {
  return display.show.filter((name) => name !== "editor").join(" ");
}
