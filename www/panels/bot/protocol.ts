// The messages between the page and the sandbox in which a bot runs.

/** From the sandbox's frame. */
export type Notice = { type: "isolated" } | { type: "error"; message?: string; line?: number };

export type Request =
  | { type: "start"; wasm: BufferSource }
  | { type: "choose"; game: string; position: string; seed: number | undefined };

/** From the worker. The bot's code shares that, so the page trusts none of it. */
export interface Reply {
  /** What the bot returned, if that is a string. */
  move?: string;
  /** What it returned otherwise, as text. */
  other?: string;
  thrown?: { message: string; stack: string };
  isMissing?: boolean;
  ms?: number;
  /** What it has logged since the last reply. */
  log?: string[];
}
