// Guards the way into wasm, where an argument of the wrong type would trap instead of throwing.

import { type Failure, fromFailure, PlylabError } from "./error.js";

/** Calls into wasm, which throws its failures as JSON text. */
export function call<T>(action: () => T): T {
  try {
    return action();
  } catch (thrown) {
    throw typeof thrown === "string" ? fromFailure(JSON.parse(thrown) as Failure) : thrown;
  }
}

export function wrongType(argument: string, expected: string, value: unknown): PlylabError {
  const actual = describe(value);
  const message = `${argument} must be ${expected}, not ${actual}.`;
  return new PlylabError("wrong-type", { argument, expected, actual }, message);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function expectString(argument: string, value: unknown): string {
  if (typeof value !== "string") throw wrongType(argument, "a string", value);
  return value;
}

export function expectCount(argument: string, value: unknown): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < 0) {
    throw wrongType(argument, "a whole number from 0", value);
  }
  return Math.min(value, 2 ** 31 - 1);
}

export function expectBytes(argument: string, value: unknown): Uint8Array {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  throw wrongType(argument, "bytes", value);
}

export function expectObject<T extends object>(argument: string, value: T | undefined): Partial<T> {
  if (value === undefined || value === null) return {};
  if (typeof value !== "object" || Array.isArray(value))
    throw wrongType(argument, "an object", value);
  return value;
}

/** Options as JSON text. What JSON would drop or turn into null is refused instead. */
export function toJson(argument: string, options: object | undefined): string {
  const refuseNonData = (key: string, value: unknown): unknown => {
    const isData =
      typeof value === "number"
        ? Number.isFinite(value)
        : !["function", "symbol", "bigint"].includes(typeof value);
    if (!isData) throw wrongType(key, "plain data or a finite number", value);
    return value;
  };
  try {
    return JSON.stringify(expectObject(argument, options), refuseNonData);
  } catch (thrown) {
    throw thrown instanceof PlylabError ? thrown : wrongType(argument, "free of cycles", options);
  }
}

/** Holds a wasm object, and turns its misuse into an error with a code. */
export class Handle<Raw extends { free(): void }> {
  #raw: Raw | undefined;
  #borrowed = false;

  constructor(
    private readonly kind: string,
    raw: Raw,
  ) {
    this.#raw = raw;
  }

  use<T>(action: (raw: Raw) => T): T {
    const { kind } = this;
    const raw = this.#raw;
    if (!raw) throw new PlylabError("freed", { kind }, `This ${kind} has been freed.`);
    if (this.#borrowed) {
      throw new PlylabError("busy", { kind }, `This ${kind} cannot be used from its own callback.`);
    }
    this.#borrowed = true;
    try {
      return call(() => action(raw));
    } finally {
      this.#borrowed = false;
    }
  }

  free(): void {
    if (this.#raw) this.use((raw) => raw.free());
    this.#raw = undefined;
  }
}
