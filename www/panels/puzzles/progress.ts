// Which puzzles a reader has solved. They are known by position, so a later set may be in another order.

import { type Store, shortHash } from "../../engine/store.js";
import type { Puzzle } from "../../games/module.js";

const DAY_MS = 86_400_000;
/** A prime, so that the days go through every puzzle, and mix the easy with the hard. */
const DAILY_STRIDE = 47;

/** Where a tab is in its puzzle. */
interface Place {
  index: number;
  moves: string[];
  wasHelped: boolean;
}

export class Progress {
  constructor(
    private readonly host: { readonly store: Store },
    private readonly game: string,
    private readonly puzzles: readonly Puzzle[],
  ) {}

  /** The same for everyone whose calendar shows this date. */
  get daily(): number {
    const now = new Date();
    const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
    return (day * DAILY_STRIDE) % this.puzzles.length;
  }

  /** This tab's own, or else the start of the puzzle that any tab opened last. */
  get place(): Place {
    const { store } = this.host;
    const { name = store.get(this.#key), moves, wasHelped } = Object(store.forTab().get(this.#key));
    const index = this.puzzles.findIndex((_, index) => this.#name(index) === name);
    if (index < 0) return { index: 0, moves: [], wasHelped: false };
    return { index, moves: Array.isArray(moves) ? moves : [], wasHelped: wasHelped === true };
  }

  set place({ index, ...rest }: Place) {
    const name = this.#name(index);
    this.host.store.set(this.#key, name);
    this.host.store.forTab().set(this.#key, { name, ...rest });
  }

  /** By index. */
  get solved(): boolean[] {
    const names = this.#solvedNames;
    return this.puzzles.map((_, index) => names.includes(this.#name(index)));
  }

  /** It reads the list anew, which another tab may have added to. */
  solve(index: number): void {
    const names = new Set(this.#solvedNames).add(this.#name(index));
    this.host.store.set(`solved:${this.game}`, [...names]);
  }

  /** The next that is not solved yet, or else simply the next. */
  after(index: number): number {
    const { solved } = this;
    const later = solved.map((_, step) => (index + 1 + step) % solved.length);
    return later.find((each) => !solved[each] && each !== index) ?? later[0] ?? 0;
  }

  get #key(): string {
    return `puzzle:${this.game}`;
  }

  get #solvedNames(): unknown[] {
    const names = this.host.store.get(`solved:${this.game}`);
    return Array.isArray(names) ? names : [];
  }

  #name(index: number): string {
    return shortHash(this.puzzles[index]?.position ?? "");
  }
}
