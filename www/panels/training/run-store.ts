// Keeps a panel's runs in the library, where the page's author asked for that.

import { asPlylabError, type PlylabError } from "../../engine/error.js";
import { Store } from "../../engine/store.js";
import type { TrainerSettings } from "../../engine/trainer.js";
import type { Progress } from "../../engine/types/training.js";
import { Bookmarks } from "../../library/bookmarks.js";
import { type Claim, claimOn, damaged } from "../../library/entry.js";
import { Library } from "../../library/library.js";
import { notSaved, Saver } from "../../library/saver.js";
import { version1Claim } from "../../library/version-1.js";
import type { PanelHost } from "../panel.js";
import type { Snapshot } from "./snapshot.js";

const MOST_LOADED = 10;

/** A run as the chart and the list show it. */
export interface Run {
  /** Counts up from 1. */
  number: number;
  /** What the reader has called it in the library. */
  name?: string;
  settings: TrainerSettings;
  progress: Progress;
  curve: Progress[];
  /** Version 1 of the storage kept only the curves of earlier runs. */
  file?: Uint8Array;
  /** Its entry in the library. */
  saver?: Saver;
}

export interface KeptRuns {
  current?: Run;
  /** Those of a run in hand that had not begun. */
  settings?: TrainerSettings;
  /** The oldest first. */
  earlier: Run[];
  failure?: PlylabError;
}

interface Bookmark {
  claim?: Claim;
  settings?: TrainerSettings;
}

export type RunStoreHost = Pick<PanelHost, "module" | "figure" | "attribute" | "update">;

export class RunStore {
  /** Why a run could not be removed or brought back. */
  failure: PlylabError | undefined;
  readonly #library: Library | undefined;
  readonly #bookmarks: Bookmarks<Bookmark>;
  /** Figures that start from different settings or weights do not share their runs. */
  readonly #group: string;
  #current: Run | undefined;

  constructor(
    private readonly host: RunStoreHost,
    origin: string,
    private readonly readFile: (file: Uint8Array) => Snapshot,
  ) {
    const storage = host.attribute("storage");
    this.#library = storage === undefined ? undefined : Library.named(storage);
    this.#group = `training:${origin}`;
    this.#bookmarks = new Bookmarks(storage ?? "", `${this.#group}:${host.figure}`);
  }

  /** Hears when the reader has been at the library. It returns what ends that. */
  listen(listener: () => void): () => void {
    this.#library?.listeners.add(listener);
    return () => this.#library?.listeners.delete(listener);
  }

  /** Never rejects. A damaged run hides no other. */
  async load(): Promise<KeptRuns> {
    const kept: KeptRuns = { earlier: [] };
    if (!this.#library) return kept;
    const { claim, settings } = this.#bookmarks.ofTab ?? this.#bookmarks.latest ?? this.#version1();
    const listed = await this.#library.list(this.#group, MOST_LOADED).catch(() => []);
    const read = (id: string) =>
      this.read(id).catch((error: unknown) => {
        if (id === claim?.id) kept.failure = asPlylabError(error);
        return undefined;
      });
    const others = listed.filter(({ id }) => id !== claim?.id).reverse();
    kept.earlier = (await Promise.all(others.map(({ id }) => read(id)))).filter(
      (run) => run !== undefined,
    );
    return { ...kept, settings, current: claim && (await read(claim.id)) };
  }

  async read(id: string): Promise<Run | undefined> {
    const work = await this.#library?.read(id);
    if (!work || work.entry.isDeleted) return undefined;
    const { version, ...stored } = (work.content ?? {}) as Run & { version?: unknown };
    if (version !== 1) throw damaged();
    const { settings, progress, curve } = stored.file ? this.readFile(stored.file) : stored;
    const saver = this.newSaver(claimOn(work.entry));
    const run = { ...stored, name: work.entry.name, settings, progress, curve, saver };
    if (!isRun(run)) throw damaged();
    return run;
  }

  newSaver(claim?: Claim): Saver | undefined {
    return (
      this.#library &&
      new Saver(this.#library, claim, () => {
        if (this.#current) this.remember(this.#current);
        this.host.update();
      })
    );
  }

  save(run: Run): void {
    const { saver, number, file, progress, settings } = run;
    const facts = {
      updates: progress.updates,
      score: progress.score ?? undefined,
      preset: settings.preset,
    };
    saver?.save(
      { kind: "run", game: this.host.module.name, group: this.#group, facts },
      { version: 1, number, file },
    );
    this.remember(run);
  }

  /** Notes which run is in hand. */
  remember(run: Run): void {
    if (!this.#library) return;
    this.#current = run;
    const claim = run.saver?.claim;
    const bookmark = claim ? { claim } : { settings: run.settings };
    this.#bookmarks.setForTab(bookmark);
    this.#bookmarks.setLatest(bookmark);
  }

  async setDeleted({ saver }: Run, isDeleted: boolean): Promise<void> {
    await saver?.close();
    const changed = saver?.claim && this.#library?.change(saver.claim.id, { isDeleted });
    this.failure = await changed?.then(() => undefined, notSaved);
    this.host.update();
  }

  #version1(): Bookmark {
    const { file } = (Store.named(this.#library?.name ?? "").get(this.#group) ?? {}) as {
      file?: unknown;
    };
    return typeof file === "string" ? { claim: version1Claim(this.#group, file) } : {};
  }
}

function isRun({ number, settings, progress, curve }: Run): boolean {
  const isPoint = (point: Progress | undefined) => Number.isFinite(point?.updates);
  return (
    Number.isInteger(number) &&
    Boolean(settings?.preset) &&
    Array.isArray(curve) &&
    [progress, ...curve].every(isPoint)
  );
}
