// A reader's code in a sandbox of its own, as the page sees it.

import type { PlylabError } from "../../engine/error.js";
import { playFile } from "../../engine/labs.js";
import { tooSlow } from "../../engine/match.js";
import { sourceOf } from "../../engine/sources.js";
import { wasmBytes, wasmFile } from "../../engine/wasm-files.js";
import type { PanelHost } from "../panel.js";
import { faultError, isCodeFault, stopped } from "./faults.js";
import type { Fault, Job, Reply, Report, Request } from "./protocol.js";
import { noPython, type PythonPart, pythonFiles } from "./python-files.js";
import { Sandbox } from "./sandbox/frame.js";
import runner from "./sandbox/runner.js?script";
import { isSameSource, type Source } from "./source.js";

/** How long code that is no longer wanted has to return, before its sandbox is ended. */
const GRACE_MS = 1000;
/** Pyodide never says so if its wasm cannot be started. */
const PYTHON_START_MS = 90_000;
const LONGEST_OUTPUT = 20_000;
const RUNNER_LINES = runner.split("\n").length;

export interface Patience {
  signal: AbortSignal;
  /** For each call. Without it, code runs for as long as it is wanted. */
  seconds?: number;
  /** Hears each step of a series, and says whether the rest is of any interest. */
  onStep?(step: Reply): boolean;
}

/** What the program is waiting for. */
export type Progress =
  /** `share` of the download has arrived. Once all has, the part is starting. */
  | { part: PythonPart; share: number }
  | { part?: undefined; since: number; line?: number; nodes?: number };

/** A sandbox, and the parts of Python that it has. */
interface Interpreter {
  sandbox: Sandbox;
  parts: Set<PythonPart>;
}

/** Python takes seconds to start, so an idle one is kept for the next figure or game. */
let spare: Interpreter | undefined;

export class Program {
  /** The end of what the code has printed. */
  output = "";
  progress: Progress | undefined;
  /** Why the code's main block was given up. */
  skipped: PlylabError | undefined;
  #python: Interpreter | undefined;
  #loaded: { source: Source; sandbox?: Sandbox; fault?: PlylabError } | undefined;
  #javascript: Sandbox | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #life = new AbortController();

  constructor(
    private readonly host: Pick<PanelHost, "module" | "site">,
    private readonly changed: () => void,
    /** Whether it shares no interpreter with code that ran before or will run after. */
    private readonly isApart = false,
  ) {}

  /** Loads the source unless it is loaded, and does the job. Jobs wait their turn. */
  do(source: Source, job: Job, patience: Patience): Promise<Reply> {
    const work = this.#queue.then(async () => {
      try {
        return await this.#ask(await this.#load(source, patience), job, patience, source);
      } finally {
        this.progress = undefined;
      }
    });
    this.#queue = work.catch(() => {});
    // The caller need not wait out the grace.
    return this.#untilStopped(work, patience);
  }

  /** Makes the next job start from the top of the code, with nothing printed. */
  reset(): void {
    this.#queue = this.#queue.then(() => {
      [this.#loaded, this.skipped, this.output] = [undefined, undefined, ""];
      this.changed();
    });
  }

  /** Gives up its sandbox. The next job starts another, and loads the code again. */
  unload(): void {
    this.#javascript?.close();
    this.#python?.sandbox.close();
  }

  dispose(): void {
    this.#life.abort();
    this.#javascript?.close();
    if (this.isApart || this.progress || spare) this.#python?.sandbox.close();
    else spare = this.#python;
  }

  get #line(): number | undefined {
    return this.progress?.part ? undefined : this.progress?.line;
  }

  #untilStopped<T>(work: Promise<T>, { signal }: Patience): Promise<T> {
    return new Promise((resolve, reject) => {
      const stop = () => reject(stopped(this.#line));
      if (signal.aborted) stop();
      signal.addEventListener("abort", stop);
      work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
    });
  }

  #expectWanted({ signal }: Patience): void {
    if (signal.aborted || this.#life.signal.aborted) throw stopped();
  }

  async #load(source: Source, patience: Patience): Promise<Sandbox> {
    this.#expectWanted(patience);
    const loaded = isSameSource(this.#loaded?.source, source) ? this.#loaded : undefined;
    if (loaded?.fault) throw loaded.fault;
    if (loaded?.sandbox?.isClosed === false) return loaded.sandbox;
    this.#loaded = undefined;
    try {
      const game = this.host.module.name;
      const wasm = await wasmBytes(wasmFileFor(game, source));
      const url = sourceOf(game);
      const rules = url && (await (await fetch(url)).text());
      const start = source.language === "python" ? this.#startPython : this.#startJavaScript;
      const sandbox = await start.call(this, source, patience);
      const { skipped } = await this.#ask(
        sandbox,
        { type: "load", game, wasm, source, rules },
        patience,
        source,
      );
      this.skipped = skipped && faultError(skipped, source);
      this.#loaded = { source, sandbox };
      return sandbox;
    } catch (error) {
      // Code that cannot load is not given its time again in each game of a match.
      if (isCodeFault(error) && error.code !== "bot-stopped")
        this.#loaded = { source, fault: error };
      throw error;
    }
  }

  async #startJavaScript(source: Source, patience: Patience): Promise<Sandbox> {
    const { instrument } = await import("./instrument.js");
    this.#expectWanted(patience);
    this.#javascript?.close();
    this.#javascript = new Sandbox();
    await this.#javascript.start(`${runner}\n${instrument(source)}`, this.host.site);
    return this.#javascript;
  }

  async #startPython({ code, glue }: Source, patience: Patience): Promise<Sandbox> {
    if (!this.#python && !this.isApart) [this.#python, spare] = [spare, undefined];
    if (this.#python?.sandbox.isClosed) this.#python = undefined;
    const hasNumpy = /^[^#\n]*\bnumpy\b/m.test(`${code}\n${glue}`);
    for (const part of hasNumpy ? (["python", "numpy"] as const) : (["python"] as const)) {
      if (!this.#python?.parts.has(part)) await this.#install(part, patience);
    }
    return (this.#python as Interpreter).sandbox;
  }

  async #install(part: PythonPart, patience: Patience): Promise<void> {
    const show = (share: number) => {
      if (!patience.signal.aborted) this.progress = { part, share };
      this.changed();
    };
    show(0);
    const files = await this.#untilStopped(pythonFiles(part, this.host.site, show), patience);
    this.#expectWanted(patience);
    show(1);
    if (!this.#python) {
      this.#python = { sandbox: new Sandbox(), parts: new Set() };
      await this.#python.sandbox.start(runner, this.host.site);
    }
    const { sandbox, parts } = this.#python;
    const timer = setTimeout(() => sandbox.close(noPython("WebAssembly")), PYTHON_START_MS);
    const { fault, answer } = await sandbox
      .ask({ type: "install", files }, () => {})
      .finally(() => clearTimeout(timer));
    // Only a new interpreter, which no reader's code has touched, is asked for its image.
    if (part === "python" && answer instanceof ArrayBuffer) files.image = answer;
    if (fault) sandbox.close();
    if (fault) throw noPython(String(fault.detail));
    parts.add(part);
  }

  async #ask(
    sandbox: Sandbox,
    request: Request,
    patience: Patience,
    source: Source,
  ): Promise<Reply> {
    this.#expectWanted(patience);
    const { signal, seconds, onStep } = patience;
    let grace: ReturnType<typeof setTimeout> | undefined;
    let limit: typeof grace;
    let isHeard = true;
    const onAbort = () => {
      grace = setTimeout(() => sandbox.close(), GRACE_MS);
    };
    const beginCall = () => {
      this.progress = { since: performance.now() };
      clearTimeout(limit);
      if (seconds)
        limit = setTimeout(() => sandbox.close(tooSlow(seconds, this.#line)), seconds * 1000);
    };
    const hear = (report: Report) => {
      if (isHeard) this.#hear(report);
      if (!report.step || !isHeard || signal.aborted) return;
      isHeard = onStep?.({ ...report.step }) ?? false;
      beginCall();
    };
    signal.addEventListener("abort", onAbort);
    beginCall();
    try {
      const reply = await sandbox.ask(request, hear);
      if (reply.fault?.kind === "crashed") sandbox.close();
      if (reply.fault) throw faultError(withLine(reply.fault, source), source);
      return reply;
    } finally {
      signal.removeEventListener("abort", onAbort);
      clearTimeout(grace);
      clearTimeout(limit);
    }
  }

  #hear({ output, line, nodes }: Report): void {
    if (output) this.output = (this.output + String(output)).slice(-LONGEST_OUTPUT);
    const isPulse = nodes !== undefined && this.progress && !this.progress.part;
    if (isPulse)
      Object.assign(this.progress ?? {}, { line: Number(line) || undefined, nodes: Number(nodes) });
    if (output || isPulse) this.changed();
  }
}

function wasmFileFor(game: string, { task, code }: Source): string {
  if (task === "evaluate" || task === "observe") return wasmFile(game, "tools");
  // The one thing that code can ask of its game and the smallest file lacks.
  return code.includes("toRecord") ? wasmFile(game, "records") : playFile(game);
}

/** Finds the innermost line of a JavaScript stack that is the reader's. */
function withLine(fault: Fault, { code }: Source): Fault {
  if (!fault.stack) return fault;
  const places = String(fault.stack).matchAll(/:(\d+):\d+\)?$/gm);
  const lines = [...places].map(([, line]) => Number(line) - RUNNER_LINES);
  const line = lines.find((each) => each > 0 && each <= code.split("\n").length);
  return { ...fault, line, kind: line || !lines.some((each) => each > 0) ? fault.kind : "glue" };
}
