import { parseJson } from "./json.js";

/** What the browser would not take, by storage and prefix. It is the same for every store of a page. */
const refused = new Map<string, Map<string, string>>();

/** JSON values in the browser's storage. Where that is blocked or full, they last until reload. */
export class Store {
  readonly #unsaved: Map<string, string>;

  /** Without `storage`, nothing leaves memory. */
  constructor(
    private readonly prefix: string,
    private readonly storage?: "localStorage" | "sessionStorage",
  ) {
    this.#unsaved = refused.get(storage + prefix) ?? new Map();
    if (storage) refused.set(storage + prefix, this.#unsaved);
  }

  /** The lasting store that a `storage` attribute names. */
  static named(name: string): Store {
    return new Store(`plylab:${name}:v1:`, "localStorage");
  }

  /** The same place in this tab's own storage. */
  forTab(): Store {
    return new Store(this.prefix, this.storage && "sessionStorage");
  }

  get(key: string): unknown {
    const text =
      this.#unsaved.get(key) ?? this.#use((storage) => storage.getItem(this.prefix + key));
    return parseJson(text ?? "");
  }

  /** Returns whether the value will outlast the page. */
  set(key: string, value: unknown): boolean {
    const text = JSON.stringify(value);
    this.#unsaved.set(key, text);
    const saved = this.#use((storage) => {
      storage.setItem(this.prefix + key, text);
      return this.#unsaved.delete(key);
    });
    return saved === true;
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    this.#use((storage) => storage.removeItem(this.prefix + key));
  }

  keys(): string[] {
    const saved = (this.#use(Object.keys) ?? []).filter((key) => key.startsWith(this.prefix));
    return [
      ...new Set([...saved.map((key) => key.slice(this.prefix.length)), ...this.#unsaved.keys()]),
    ];
  }

  #use<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return this.storage && action(window[this.storage]);
    } catch {
      return undefined;
    }
  }
}

/** A short name for a long text: its 32-bit FNV-1a hash. */
export function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
