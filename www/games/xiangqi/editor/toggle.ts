import type { Game } from "../../../engine/game.js";
import type { ViewHost } from "../../view.js";

/** The games whose position a reader has asked to edit. The editor takes each request once it has arrived. */
export const editRequests = new WeakSet<Game<unknown>>();

/** The `show` attribute with the editor, or without it. */
export function showing({ display }: Pick<ViewHost, "display">, hasEditor: boolean): string {
  return [
    ...display.show.filter((name) => name !== "editor"),
    ...(hasEditor ? ["editor"] : []),
  ].join(" ");
}
