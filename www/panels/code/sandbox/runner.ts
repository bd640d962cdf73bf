// The sandbox's worker. It answers one request at a time, on the port that the page has sent.

import { describeThrown, PlylabError, toFailure } from "../../../engine/error.js";
import { Lab } from "../../../engine/lab.js";
import type { Files, Reply, Request } from "../protocol.js";
import { CodeFault } from "./interpreter.js";
import { JavaScript, type Listing } from "./javascript.js";
import { Jobs } from "./jobs.js";
import { Python } from "./python.js";
import { Reporter } from "./reporter.js";
import { defineFromText, strategyOf } from "./rules.js";

let listing: Listing | undefined;
let python: Python | undefined;
let jobs: Jobs | undefined;

/** A reader's JavaScript follows in the same script, and hands itself over here. */
export function provide(given: Listing): void {
  listing = given;
}

async function install(files: Files, reporter: Reporter): Promise<Reply> {
  const [started, image] = python ? [python] : await Python.start(files, reporter);
  python = started;
  for (const [name, bytes] of Object.entries(files))
    if (name.endsWith(".whl")) python.addWheel(bytes);
  return { answer: image?.buffer };
}

async function answer(request: Request, reporter: Reporter): Promise<Reply> {
  if (request.type === "install") return install(request.files, reporter);
  if (request.type === "solve") {
    const lab = new Lab(await WebAssembly.compile(request.wasm));
    try {
      return { answer: strategyOf(lab, await defineFromText(lab, request.rules)) };
    } catch (error) {
      if (error instanceof PlylabError) return { failure: toFailure(error) };
      throw error;
    }
  }
  if (request.type === "load") {
    const { wasm, game, source, rules } = request;
    const lab = new Lab(await WebAssembly.compile(wasm));
    if (rules) await defineFromText(lab, rules);
    const interpreter = python ?? new JavaScript(listing as Listing, reporter);
    jobs = new Jobs(lab, game, source.task, interpreter, reporter);
    return interpreter.load(source);
  }
  const started = performance.now();
  return { ...jobs?.do(request), ms: performance.now() - started };
}

function failure(thrown: unknown): Reply {
  const fault = thrown instanceof CodeFault ? thrown.fault : undefined;
  return { fault: fault ?? { kind: "crashed", detail: describeThrown(thrown) } };
}

function serve(port: MessagePort): void {
  const reporter = new Reporter((report) => port.postMessage(report));
  port.onmessage = async ({ data }: MessageEvent<Request>) => {
    reporter.begin();
    reporter.reply(await answer(data, reporter).catch(failure));
  };
}

// A loop of messages would keep the frame busy, and the page may share its thread.
Reflect.set(self, "postMessage", undefined);

addEventListener("message", ({ ports: [port] }) => port && serve(port), { once: true });
