import { borrow } from "../../engine/boundary.js";
import { asPlylabError, type PlylabError } from "../../engine/error.js";
import type { Lab } from "../../engine/lab.js";
import type { Trainer, TrainerSettings } from "../../engine/trainer.js";
import type { TrainingStep } from "../../engine/types/training.js";
import { identified, isDeep, openRun, type Weights } from "../../engine/weights.js";
import type { GameModule } from "../../games/module.js";
import { bytesOf } from "../../games/shared/open-file.js";
import type { Saver } from "../../library/saver.js";
import type { PanelHost } from "../panel.js";
import type { KeptRuns, Run, RunStore } from "./run-store.js";
import { type Snapshot, snapshotOf } from "./snapshot.js";
import { TrainerClient } from "./trainer-client.js";

const MOST_EARLIER_SHOWN = 5;
const SAVE_EVERY_MS = 500;
/** A table learns in less time than it takes to look, so it starts slower than it could go. */
const TABLE_PACE = { 1: 100_000, 2: 10_000 };

export type ExperimentHost = Pick<
  PanelHost,
  "module" | "training" | "mayWork" | "display" | "visible" | "attribute" | "update"
>;

/** The run in hand and those before it. It keeps the worker and the storage in step. */
export class Experiment {
  snapshot: Snapshot;
  number = 1;
  /** The latest of the runs before it. */
  earlier: Run[] = [];
  /** The run last removed, which can be brought back. */
  removed: Run | undefined;
  /** Goes up whenever another run is taken in hand. */
  generation = 0;
  running = false;
  /** Updates a second. */
  pace = Infinity;
  baseline: number | undefined;
  /** The latest step, if it was taken in slow motion. */
  step: TrainingStep | undefined;
  /** Why the run stopped, or a file was refused. */
  failure: PlylabError | undefined;
  /** What the board plays by. */
  weights: Weights | undefined;
  readonly module: GameModule;
  #allEarlier: Run[] = [];
  #saver: Saver | undefined;
  #name: string | undefined;
  readonly #stopListening: () => void;
  /** When the worker last reported, or was set going. */
  #reportedAt = 0;
  readonly #trainer = new TrainerClient({
    game: () => this.module.name,
    advanced: (snapshot, step) => this.#advanced(snapshot, step),
    measured: (baseline) => {
      this.baseline = baseline;
      this.host.update();
    },
    failed: (error) => {
      this.running = false;
      this.#refuse(error);
    },
  });
  readonly #saveNow = () => this.#save();
  #saved = { at: 0, snapshot: undefined as Snapshot | undefined };
  /** Its only new step was not asked for, and looking saves nothing. */
  #isOnlyShown = false;
  /** The snapshot that `weights` came from. */
  #published: Snapshot | undefined;

  /** It starts from what was kept, or else from the author's file, or else from nothing. */
  constructor(
    private readonly host: ExperimentHost,
    private readonly lab: Lab,
    /** The options of the game on the board. */
    private board: TrainerSettings["options"],
    private readonly store: RunStore,
    kept: KeptRuns,
  ) {
    const { settings, file } = host.training;
    this.module = host.module;
    this.snapshot = borrow(file ? this.#open(file) : this.#create(settings), snapshotOf);
    this.#setEarlier(kept.earlier);
    let { failure } = kept;
    try {
      const own = kept.current?.file
        ? this.#open(kept.current.file)
        : kept.settings && this.#create(kept.settings);
      if (own) this.snapshot = borrow(own, snapshotOf);
    } catch (error) {
      failure = asPlylabError(error);
    }
    this.#begin(kept.current);
    this.failure = failure;
    this.#saved.snapshot = this.snapshot;
    this.running = host.display.autoplay;
    addEventListener("pagehide", this.#saveNow);
    this.#stopListening = store.listen(() => this.#readAgain());
  }

  get current(): Run {
    const { settings, progress, curve, file } = this.snapshot;
    return {
      number: this.number,
      name: this.#name,
      settings,
      progress,
      curve,
      file,
      saver: this.#saver,
    };
  }

  /** Why the library lacks something that it should have. */
  get saveFailure(): PlylabError | undefined {
    return this.#saver?.failure ?? this.store.failure;
  }

  get hasDiverged(): boolean {
    return this.failure?.code === "diverged";
  }

  /** A run that has not begun follows the board's size. */
  follow(board: TrainerSettings["options"], isOver: boolean): void {
    if (JSON.stringify(board) !== JSON.stringify(this.board)) {
      this.board = board;
      if (this.snapshot.progress.updates === 0) this.reset();
    }
    const isAtWork = this.running && this.host.visible;
    if (!isAtWork) this.#reportedAt = 0;
    this.#trainer.setPace(isAtWork ? this.pace : 0);
    // New weights restart the pause before the next game, which would then never come.
    if (this.#published !== this.snapshot && !(isOver && this.running)) {
      this.#published = this.snapshot;
      this.weights = identified(this.snapshot.weights, this.snapshot.settings);
    }
  }

  run(running: boolean): void {
    this.running = running;
    this.#isOnlyShown = false;
    this.failure = undefined;
    this.host.update();
  }

  setPace(pace: number): void {
    this.pace = pace;
    this.host.update();
  }

  takeStep(): void {
    this.run(false);
    this.#trainer.setPace(0);
    this.#trainer.step();
  }

  /** Takes the step that a figure opens with. */
  showStep(): void {
    this.takeStep();
    this.#isOnlyShown = true;
  }

  /** Starts from nothing with the same settings, and with the author's seed or else a new one. */
  reset(): void {
    const { seed, options } = this.host.training.settings;
    this.startAfresh({ ...this.snapshot.settings, seed, options });
  }

  choosePreset(preset: string): void {
    const { settings } = this.host.training;
    const { seed, options } = settings;
    const isAuthors = preset === (settings.preset ?? this.lab.presets(this.module.name)[0]);
    this.startAfresh(isAuthors ? settings : { preset, seed, options });
  }

  /** It throws, and changes nothing, if a setting is wrong. */
  startAfresh(settings: TrainerSettings): void {
    this.#replace(this.#create(settings));
  }

  /** A bad file changes nothing. */
  readonly openFile = async (file: File): Promise<void> => {
    try {
      this.#replace(this.#open(await bytesOf(file)));
      this.store.save(this.current);
    } catch (error) {
      this.#refuse(error);
    }
  };

  /** A run of which only the curve was kept joins the earlier ones. */
  resume(run: Run): void {
    const id = run.saver?.claim?.id;
    if (id && id === this.#saver?.claim?.id) return;
    const others = this.#allEarlier.filter(
      (each) => each !== run && !(id && each.saver?.claim?.id === id),
    );
    this.#setEarlier(run.file ? others : [...others, run]);
    if (run.file) this.#replace(this.#open(run.file), run);
  }

  async openWork(id: string): Promise<void> {
    try {
      const run = await this.store.read(id);
      if (run) this.resume(run);
    } catch (error) {
      this.#refuse(error);
    }
  }

  remove(run: Run): void {
    this.removed = run;
    this.#setEarlier(this.#allEarlier.filter((each) => each !== run));
    this.store.setDeleted(run, true);
  }

  bringBack(run: Run): void {
    this.removed = undefined;
    this.#setEarlier([...this.#allEarlier, run]);
    this.store.setDeleted(run, false);
  }

  dispose(): void {
    this.#save();
    this.#saver?.close();
    removeEventListener("pagehide", this.#saveNow);
    this.#stopListening();
    this.#trainer.dispose();
  }

  async #readAgain(): Promise<void> {
    const { generation } = this;
    const { current, earlier } = await this.store.load();
    if (generation !== this.generation) return;
    [this.#name, this.removed] = [current?.name, undefined];
    this.#setEarlier(earlier);
  }

  #refuse(error: unknown): void {
    this.failure = asPlylabError(error);
    this.host.update();
  }

  #create(settings: TrainerSettings): Trainer {
    const options = settings.options ?? this.board;
    return this.lab.newTrainer(this.module.name, { ...settings, options });
  }

  #open(file: Uint8Array): Trainer {
    return openRun(this.lab, this.module.name, file);
  }

  #setEarlier(runs: Run[]): void {
    [this.#allEarlier, this.earlier] = [runs, runs.slice(-MOST_EARLIER_SHOWN)];
    this.host.update();
  }

  #replace(trainer: Trainer, resumed?: Run): void {
    const { current, pace } = this;
    this.#save();
    this.#saver?.close();
    if (current.progress.updates > 0) this.#setEarlier([...this.#allEarlier, current]);
    this.#saved.snapshot = this.snapshot = borrow(trainer, snapshotOf);
    this.#begin(resumed);
    if (current.settings.preset === this.snapshot.settings.preset) this.pace = pace;
    this.store.remember(this.current);
    this.host.update();
  }

  #begin(resumed: Run | undefined): void {
    this.number = resumed?.number ?? 1 + Math.max(0, ...this.#allEarlier.map((run) => run.number));
    this.#name = resumed?.name;
    this.#saver = this.store.newSaver(resumed?.saver?.claim);
    this.generation++;
    this.running = false;
    this.step = this.failure = this.baseline = undefined;
    this.pace = isDeep(this.snapshot.settings) ? Infinity : TABLE_PACE[this.module.sides];
    this.#trainer.open(this.snapshot.file);
  }

  #advanced(snapshot: Snapshot, step: TrainingStep | undefined): void {
    this.snapshot = snapshot;
    this.step = step;
    const now = performance.now();
    if (!this.host.mayWork(now - (this.#reportedAt || now))) this.running = false;
    this.#reportedAt = now;
    if (!this.running || performance.now() - this.#saved.at >= SAVE_EVERY_MS) this.#save();
    this.host.update();
  }

  #save(): void {
    const { snapshot } = this;
    if (this.#isOnlyShown) return;
    if (snapshot.progress.updates === this.#saved.snapshot?.progress.updates) return;
    this.#saved = { at: performance.now(), snapshot };
    this.store.save(this.current);
  }
}

/** What a figure's training starts from, as text. */
export function originOf(host: ExperimentHost): string {
  const { settings, file } = host.training;
  return `${host.module.name}:${JSON.stringify(settings)}:${file ? host.attribute("weights") : ""}`;
}
