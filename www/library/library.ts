// All that people make, in IndexedDB. Lists read only the entries, and only a page of them.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Entry, Work } from "./entry.js";
import { hasVersion1Work } from "./version-1.js";

const STORES = ["entries", "contents", "migrated"] as const;

interface Schema extends DBSchema {
  entries: {
    key: string;
    value: Entry & { lists: [string, number][] };
    indexes: { lists: [string, number] };
  };
  contents: { key: string; value: unknown };
  /** The ids of what has been taken from older storage, so that nothing comes twice. */
  migrated: { key: string; value: true };
}

export type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

const libraries = new Map<string, Library>();

export class Library {
  /** Each holds a list, and is called when a person may have renamed, deleted or imported work. */
  readonly listeners = new Set<() => void>();
  #database: Promise<Database> | undefined;
  readonly #unsaved = new Map<string, { work: Work; revisions: string[] }>();

  private constructor(readonly name: string) {}

  /** The library that a `storage` attribute names. */
  static named(name: string): Library {
    const library = libraries.get(name) ?? new Library(name);
    libraries.set(name, library);
    return library;
  }

  /** Whether some work, or this one, is only in memory. */
  hasUnsaved(id?: string): boolean {
    return id === undefined ? this.#unsaved.size > 0 : this.#unsaved.has(id);
  }

  /** The latest entries of `all`, `deleted`, a kind, `<kind>:<game>` or a group. */
  async list(list: string, count: number): Promise<Entry[]> {
    await this.#saveAgain();
    const unsaved = [...this.#unsaved.values()].map(({ work }) => work.entry);
    const stored = await this.#listStored(list, count + unsaved.length).catch((error: unknown) => {
      if (unsaved.length === 0) throw error;
      return [];
    });
    return [
      ...unsaved.filter((entry) => listsOf(entry).includes(list)),
      ...stored.filter(({ id }) => !this.#unsaved.has(id)),
    ]
      .sort((a, b) => b.savedAt - a.savedAt)
      .slice(0, count);
  }

  /** Undefined if there is no such entry. */
  async read(id: string): Promise<Work | undefined> {
    if (this.#unsaved.has(id)) return this.#unsaved.get(id)?.work;
    const transaction = (await this.#open()).transaction(STORES);
    const [entry, content] = await Promise.all([
      transaction.objectStore("entries").get(id),
      transaction.objectStore("contents").get(id),
    ]);
    return entry && { entry, content };
  }

  /**
   * Writes over an entry only at one of these revisions, and says whether it did. What the browser
   * will not take counts as written: it stays in memory, and is tried again with each listing.
   */
  async save({ entry, content }: Work, seen: string[]): Promise<boolean> {
    const waiting = this.#unsaved.get(entry.id);
    if (waiting && !seen.includes(waiting.work.entry.revision)) return false;
    const revisions = [...new Set([...(waiting?.revisions ?? []), ...seen])];
    const named = (name = waiting?.work.entry.name) => ({ entry: { ...entry, name }, content });
    try {
      const isWritten = await this.write(async (transaction) => {
        const old = await transaction.objectStore("entries").get(entry.id);
        if (old && (old.isDeleted || !revisions.includes(old.revision))) return false;
        await put(transaction, named(old?.name));
        return true;
      });
      if (isWritten && this.#unsaved.get(entry.id) === waiting) this.#unsaved.delete(entry.id);
      return isWritten;
    } catch {
      this.#unsaved.set(entry.id, { work: named(), revisions });
      return true;
    }
  }

  /** Renames an entry, deletes it, or brings it back. */
  async change(id: string, changes: Pick<Entry, "name" | "isDeleted">): Promise<void> {
    const waiting = this.#unsaved.get(id);
    if (waiting) {
      Object.assign(waiting.work.entry, changes);
      return;
    }
    await this.write(async (transaction) => {
      const entries = transaction.objectStore("entries");
      const entry = await entries.get(id);
      if (entry) await entries.put(listed({ ...entry, ...changes }));
    });
  }

  /** This alone cannot be undone. */
  async erase(id: string): Promise<void> {
    this.#unsaved.delete(id);
    await this.write((transaction) =>
      Promise.all([
        transaction.objectStore("entries").delete(id),
        transaction.objectStore("contents").delete(id),
      ]),
    );
  }

  /** All of it is written, or none. */
  async write<T>(action: (transaction: Transaction) => Promise<T>): Promise<T> {
    return inTransaction(await this.#open(), action);
  }

  async #listStored(list: string, count: number): Promise<Entry[]> {
    const index = (await this.#open()).transaction("entries").store.index("lists");
    const range = IDBKeyRange.bound([list, -Infinity], [list, Infinity]);
    const entries: Entry[] = [];
    let cursor = await index.openCursor(range, "prev");
    while (cursor && entries.push(cursor.value) < count) cursor = await cursor.continue();
    return entries;
  }

  /** Work whose entry has changed meanwhile gets another. */
  async #saveAgain(): Promise<void> {
    for (const [id, waiting] of [...this.#unsaved]) {
      const { entry, content } = waiting.work;
      const write = async (transaction: Transaction) => {
        const old = await transaction.objectStore("entries").get(id);
        const isOwn = !old || waiting.revisions.includes(old.revision);
        const name = entry.name ?? old?.name;
        await put(transaction, {
          entry: { ...entry, name, id: isOwn ? id : `${id}-${entry.revision}` },
          content,
        });
      };
      try {
        await this.write(write);
      } catch {
        return;
      }
      if (this.#unsaved.get(id) === waiting) this.#unsaved.delete(id);
    }
  }

  #open(): Promise<Database> {
    this.#database ??= this.#connect();
    return this.#database.catch((error: unknown) => {
      this.#database = undefined;
      throw error;
    });
  }

  async #connect(): Promise<Database> {
    const close = () => {
      database.close();
      this.#database = undefined;
    };
    const database = await openDB<Schema>(`plylab:${this.name}`, 1, {
      upgrade(database) {
        const entries = database.createObjectStore("entries", { keyPath: "id" });
        entries.createIndex("lists", "lists", { multiEntry: true });
        database.createObjectStore("contents");
        database.createObjectStore("migrated");
      },
      blocking: close,
      terminated: close,
    });
    if (hasVersion1Work(this.name)) {
      // If this fails, the old keys are still there for the next visit.
      await import("./migration.js")
        .then(({ migrate }) => migrate(database, this.name))
        .catch(() => {});
    }
    return database;
  }
}

export async function inTransaction<T>(
  database: Database,
  action: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  const transaction = database.transaction(STORES, "readwrite");
  const acting = action(transaction).catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([acting, transaction.done]);
  return result;
}

export async function put(transaction: Transaction, { entry, content }: Work): Promise<void> {
  await transaction.objectStore("entries").put(listed(entry));
  await transaction.objectStore("contents").put(content, entry.id);
}

function listsOf({ kind, game, group, isDeleted }: Entry): string[] {
  return isDeleted ? ["deleted"] : ["all", kind, `${kind}:${game}`, ...(group ? [group] : [])];
}

function listed(entry: Entry): Schema["entries"]["value"] {
  return { ...entry, lists: listsOf(entry).map((list) => [list, entry.savedAt]) };
}
