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

export function toFailure({ code, args, message }: PlylabError): Failure {
  return { code, args, message };
}

export function fromFailure({ code, args, message }: Failure): PlylabError {
  return new PlylabError(code, args, message);
}

/** Gives anything that was thrown a code. */
export function asPlylabError(thrown: unknown): PlylabError {
  if (thrown instanceof PlylabError) return thrown;
  const detail = describeThrown(thrown);
  return new PlylabError("internal", { detail }, `Something went wrong inside Plylab: ${detail}`);
}

/** The failure of an import on demand. */
export function partNotLoaded(name: string, thrown: unknown): PlylabError {
  if (thrown instanceof PlylabError) return thrown;
  const detail = describeThrown(thrown);
  const message = `The code for "${name}" could not be loaded (${detail}). Serve the assets folder beside the script, and allow it in script-src.`;
  return new PlylabError("part-not-loaded", { name, detail }, message);
}

export function describeThrown(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
