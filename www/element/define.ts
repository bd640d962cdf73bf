import { PlylabGame } from "./plylab-game.js";
import { noteScript } from "./site.js";

/** Defines the element, unless there is no DOM or another copy of the script already has. */
export function define(scriptAddress: string | undefined): void {
  if (
    typeof document === "undefined" ||
    !globalThis.customElements ||
    customElements.get("plylab-game")
  )
    return;
  noteScript(scriptAddress);
  customElements.define("plylab-game", PlylabGame);
}
