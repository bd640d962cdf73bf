import { type PlylabError, partNotLoaded } from "../engine/error.js";

/** A set of named parts, views or panels, some of which are imported on demand. */
export class Parts<Part extends { isLoading?: boolean; dispose?(): void }> {
  readonly #slots = new Map<string, { part?: Part; isLoading: boolean }>();

  constructor(
    private readonly onArrival: () => void,
    private readonly onFailure: (error: PlylabError) => void,
  ) {}

  get isLoading(): boolean {
    return [...this.#slots.values()].some(({ part, isLoading }) => isLoading || part?.isLoading);
  }

  get all(): Part[] {
    return [...this.#slots.values()].flatMap(({ part }) => part ?? []);
  }

  get(name: string): Part | undefined {
    return this.#slots.get(name)?.part;
  }

  /** Keeps exactly these parts: it creates the new ones and disposes of the rest. */
  keep(names: readonly string[], create: (name: string) => Part | Promise<Part> | undefined): void {
    for (const [name, { part }] of this.#slots) {
      if (names.includes(name)) continue;
      part?.dispose?.();
      this.#slots.delete(name);
    }
    for (const name of names.filter((name) => !this.#slots.has(name))) {
      const part = create(name);
      if (part instanceof Promise) this.#await(name, part);
      else this.#slots.set(name, { part, isLoading: false });
    }
  }

  clear(): void {
    this.keep([], () => undefined);
  }

  async #await(name: string, pending: Promise<Part>): Promise<void> {
    const slot: { part?: Part; isLoading: boolean } = { isLoading: true };
    this.#slots.set(name, slot);
    try {
      slot.part = await pending;
      if (this.#slots.get(name) !== slot) slot.part.dispose?.();
    } catch (thrown) {
      this.onFailure(partNotLoaded(name, thrown));
    }
    slot.isLoading = false;
    this.onArrival();
  }
}
