/** Any failure of Plylab's: a stable `code`, `args` for translation, and an English message. */
export class PlylabError extends Error {
  override readonly name = "PlylabError";

  constructor(
    readonly code: string,
    readonly args: Record<string, unknown>,
    message: string,
  ) {
    super(message);
  }
}

/** A failure as plain data, which can cross from wasm or from a worker. */
export interface Failure {
  code: string;
  args: Record<string, unknown>;
  message: string;
}

export function fromFailure({ code, args, message }: Failure): PlylabError {
  return new PlylabError(code, args, message);
}

/** Gives anything that was thrown a code. */
export function asPlylabError(thrown: unknown): PlylabError {
  if (thrown instanceof PlylabError) return thrown;
  const detail = thrown instanceof Error ? thrown.message : String(thrown);
  return new PlylabError("internal", { detail }, `Something went wrong inside Plylab: ${detail}`);
}
