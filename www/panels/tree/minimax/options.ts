import { PlylabError } from "../../../engine/error.js";
import type { Settings } from "../../../engine/types/trace.js";

/** Reads the text of `tree-options`. The engine checks each option in it. */
export function parseOptions(text: string): Partial<Settings> {
  const options = readJson(text || "{}") ?? {};
  if (typeof options === "object" && !Array.isArray(options)) return options;
  const value = JSON.stringify(options).slice(0, 120);
  throw new PlylabError(
    "options-not-object",
    { value },
    `Options must be an object, not ${value}.`,
  );
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (thrown) {
    const detail = (thrown as SyntaxError).message;
    throw new PlylabError(
      "unreadable-options",
      { detail },
      `The options cannot be read: ${detail}.`,
    );
  }
}
