// Training speed of the lab's default run: the SIMD build against the scalar one and TensorFlow.js,
// and against the most that wasm SIMD can do on this machine. Times are CPU time on one thread.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

import { buildCpp } from '../lib/cmake.mjs';
import { Failure, root, run } from '../lib/run.mjs';
import { ensureToolchain } from '../lib/toolchain.mjs';
import { tensorflowTrainer } from './lab/tensorflow.mjs';

const CHECKED_STEPS = 21;
const ROUNDS = 12;
const ROUND_STEPS = 40;
const RUN_STEPS = 800;
const TARGETS = { scalar: 3, 'TensorFlow.js': 10, gzippedKb: 60 };

// Matrix products alone, with no padding and no masked pair. Backward is twice forward.
const FLOPS_A_TOKEN = 2 * (4 * 32 * 32 + 32 * 10);
const FLOPS_A_PAIR = 2 * 2 * 32;
const FLOPS_A_STEP = 3 * 8 * (32 * FLOPS_A_TOKEN + ((32 * 33) / 2) * FLOPS_A_PAIR);

const directory = path.join(await buildCpp('release', ['lab_wasm', 'lab_scalar_wasm']), 'wasm');

/** @param {() => unknown} work */
function cpuSeconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/**
 * @param {string} name
 * @returns {Promise<(steps: number) => number>} takes more steps, and gives the last loss
 */
async function wasmTrainer(name) {
  const { default: create } = await import(pathToFileURL(path.join(directory, `${name}.js`)).href);
  const lab = await create({ wasmBinary: await readFile(path.join(directory, `${name}.wasm`)) });
  const setup = { position: lab.Position.rope, seed: 1, layers: 1, theta: 100, rotatedPairs: 8 };
  const model = lab.start(setup);
  return (steps) => {
    model.train(steps);
    return model.losses().at(-1);
  };
}

/** @returns {Promise<() => number>} measures GFLOP/s */
async function peakMeter() {
  const file = path.join(directory, 'peak.wasm');
  const { EM_BINARYEN_ROOT: binaryen = '' } = await ensureToolchain();
  const source = path.join(root, 'scripts/bench/lab/peak.wat');
  await run(path.join(binaryen, 'bin/wasm-as'), ['--enable-simd', source, '-o', file]);
  const { instance } = await WebAssembly.instantiate(await readFile(file));
  const spin = /** @type {(...args: number[]) => number} */ (instance.exports.spin);
  const rounds = 2e7;
  return () => (48 * rounds) / cpuSeconds(() => spin(rounds, 1)) / 1e9;
}

const trainers = Object.entries({
  SIMD: await wasmTrainer('lab'),
  scalar: await wasmTrainer('lab_scalar'),
  'TensorFlow.js': await tensorflowTrainer(CHECKED_STEPS + ROUNDS * ROUND_STEPS),
});
const losses = trainers.map(([, train]) => train(CHECKED_STEPS));
if (!(Math.max(...losses) - Math.min(...losses) < 1e-4)) {
  throw new Failure(
    `The three do not train the same model: their losses are ${losses.join(', ')}.`,
  );
}

// They take turns and each keeps its best round, so that warming up and a busy machine cancel out.
const measurePeak = await peakMeter();
/** @type {Record<string, number>} */
const stepsASecond = {};
let peak = 0;
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, train] of trainers) {
    const speed = ROUND_STEPS / cpuSeconds(() => train(ROUND_STEPS));
    stepsASecond[name] = Math.max(stepsASecond[name] ?? 0, speed);
  }
  peak = Math.max(peak, measurePeak());
}

const simd = stepsASecond.SIMD ?? NaN;
const rounded = (/** @type {number} */ value) => Number(value.toPrecision(3));
const rows = Object.entries(stepsASecond).map(([name, speed]) => ({
  build: name,
  'steps a second': rounded(speed),
  'default run, s': rounded(RUN_STEPS / speed),
  'GFLOP/s': rounded((speed * FLOPS_A_STEP) / 1e9),
  'SIMD is faster by': rounded(simd / speed),
}));
console.table(rows);
console.log(`Peak of wasm SIMD: ${rounded(peak)} GFLOP/s`);

let gzippedKb = 0;
for (const file of ['lab.wasm', 'lab.js']) {
  gzippedKb += gzipSync(await readFile(path.join(directory, file))).length / 1000;
}
console.log(`The module and its loader, gzipped: ${rounded(gzippedKb)} KB`);

for (const peer of /** @type {const} */ (['scalar', 'TensorFlow.js'])) {
  if (!(simd >= TARGETS[peer] * (stepsASecond[peer] ?? NaN))) {
    throw new Failure(`SIMD should be at least ${TARGETS[peer]} times as fast as ${peer}.`);
  }
}
if (gzippedKb > TARGETS.gzippedKb) throw new Failure(`The limit is ${TARGETS.gzippedKb} KB.`);
