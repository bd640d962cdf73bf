// npm run bench -- dqn-update <folder>
//
// Times one DQN update (batch 64: target pass, forward, backward, Adam) beside TensorFlow.js's wasm
// backend, in CPU time. <folder> is anywhere that this has been run:
//   npm install @tensorflow/tfjs @tensorflow/tfjs-backend-wasm
//
// Plylab's figure is a whole training step, so it also holds one move of snake and the drawing of
// the batch. TensorFlow.js gets its batch ready-made, and uses its fused kernels.

import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fail } from "../scripts/lib/process.js";
import { cpuSeconds, median } from "./lib/cpu.js";
import { lab } from "./lib/engine.js";

const BATCH = 64;
const ROUNDS = 5;
const SECONDS_A_ROUND = 1;

const NETWORKS = [
  { sizes: [6, 64, 4], settings: { preset: "textbook" } },
  {
    sizes: [32, 128, 128, 3],
    settings: {
      preset: "rays",
      hidden: [128, 128],
      environments: 1,
      double: false,
      returnSteps: 1,
    },
  },
];

/** As much of TensorFlow.js as is used here. */
type Tensor = { dataSync(): Float32Array };
type Layer = { b: Tensor; bias: Tensor; activation: string };
type Tf = Record<"add" | "sub" | "mul", (a: Tensor, b: Tensor | number) => Tensor> &
  Record<"max" | "sum", (a: Tensor, axis: number) => Tensor> &
  Record<"mean" | "square" | "variable", (a: Tensor) => Tensor> & {
    version_core: string;
    setBackend(name: string): Promise<boolean>;
    env(): { getBool(flag: string): boolean };
    enableProdMode(): void;
    tidy(action: () => void): void;
    tensor(values: Float32Array, shape: number[]): Tensor;
    randomUniform(shape: number[], min: number, max: number): Tensor;
    fused: { matMul(operands: Layer & { a: Tensor }): Tensor };
    train: { adam(rate: number): { minimize(loss: () => Tensor, keep: true): Tensor } };
  };

const folder = process.argv[2] ?? fail("Name the folder in which TensorFlow.js is installed.");
const requirePeer = createRequire(resolve(folder, "package.json"));
const tf: Tf = requirePeer("@tensorflow/tfjs");
requirePeer("@tensorflow/tfjs-backend-wasm");
tf.enableProdMode();
if (!(await tf.setBackend("wasm"))) fail("TensorFlow.js's wasm backend did not start.");
console.log(`TensorFlow.js ${tf.version_core}, SIMD ${tf.env().getBool("WASM_HAS_SIMD_SUPPORT")}`);

function peerUpdate(sizes: number[]): () => void {
  const [inputs = 0, ...widths] = sizes;
  const actions = widths.at(-1) ?? 0;
  const network = (wrap: (weights: Tensor) => Tensor) =>
    widths.map((width, index) => ({
      b: wrap(tf.randomUniform([sizes[index] ?? 0, width], -0.1, 0.1)),
      bias: wrap(tf.randomUniform([width], -0.1, 0.1)),
      activation: index + 1 < widths.length ? "relu" : "linear",
    }));
  const forward = (layers: Layer[], batch: Tensor) =>
    layers.reduce((a, layer) => tf.fused.matMul({ a, ...layer }), batch);
  const [online, target] = [network(tf.variable), network((weights) => weights)];
  const adam = tf.train.adam(0.001);

  const random = (length: number) => Float32Array.from({ length }, Math.random);
  const [now, later, rewards] = [random(BATCH * inputs), random(BATCH * inputs), random(BATCH)];
  const taken = random(BATCH * actions).map((_, index) => Number(index % actions === 0));
  return () =>
    tf.tidy(() => {
      const best = tf.max(forward(target, tf.tensor(later, [BATCH, inputs])), 1);
      const targets = tf.add(tf.tensor(rewards, [BATCH]), tf.mul(best, 0.9));
      const [batch, mask] = [tf.tensor(now, [BATCH, inputs]), tf.tensor(taken, [BATCH, actions])];
      const loss = () =>
        tf.mean(tf.square(tf.sub(tf.sum(tf.mul(forward(online, batch), mask), 1), targets)));
      adam.minimize(loss, true).dataSync();
    });
}

/** Microseconds for each update, where `work` makes `updates` of them. */
function time(work: () => void, updates: number): number {
  const start = cpuSeconds();
  let count = 0;
  for (; cpuSeconds() - start < SECONDS_A_ROUND; count += updates) work();
  return ((cpuSeconds() - start) * 1e6) / count;
}

for (const { sizes, settings } of NETWORKS) {
  const trainer = lab.newTrainer("snake", {
    ...settings,
    seed: 101,
    options: { columns: 10, rows: 10 },
  });
  const update = peerUpdate(sizes);
  const round = () => ({
    ours: time(() => trainer.run({ updates: 200 }), 200),
    theirs: time(update, 1),
  });
  // The first rounds let the JavaScript engine optimise both sides.
  const rounds = Array.from({ length: ROUNDS + 2 }, round).slice(2);
  const ours = median(rounds.map((each) => each.ours));
  const theirs = median(rounds.map((each) => each.theirs));
  console.log(
    `${sizes.join("-")}: Plylab ${ours.toFixed(1)} µs, TensorFlow.js ${theirs.toFixed(0)} µs:`,
    `${(theirs / ours).toFixed(1)}× as fast`,
  );
}
