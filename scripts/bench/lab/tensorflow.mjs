// The lab's default run (RoPE, one layer, seed 1) in TensorFlow.js, with the same weights and data.
import * as tf from '@tensorflow/tfjs-core';
import '@tensorflow/tfjs-backend-wasm';
import '@tensorflow/tfjs-layers'; // registers the gradients, which the core's build for Node lacks

const [WIDTH, HEADS, HEAD_DIM, TOKENS, SEQUENCES, STEPS] = [32, 2, 16, 32, 8, 800];
const [KEYS, TAGS, DIGITS, THETA] = [4, 9, 10, 100];
const ROWS = SEQUENCES * TOKENS;

/** @typedef {{tag: number, digit: number, answer: number}} Token */

/** src/lab/random.h. @param {bigint} state @returns {() => number} */
function generator(state) {
  return () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 40n) / 2 ** 24;
  };
}

/** src/lab/task.cpp; an answer of -1 is no question. @param {() => number} unit */
function drawSequence(unit) {
  const below = (/** @type {number} */ count) => Math.floor(unit() * count);
  const needle = below(KEYS);
  const latest = Array.from({ length: KEYS }, () => below(DIGITS));
  /** @type {Token[]} */
  const tokens = latest.map((digit, tag) => ({ tag, digit, answer: -1 }));
  while (tokens.length < TOKENS) {
    const roll = below(4);
    const twoBack = tokens.at(-2)?.digit ?? DIGITS;
    if (roll === 0) {
      const key = below(KEYS);
      tokens.push({ tag: KEYS + key, digit: DIGITS, answer: latest[key] ?? -1 });
    } else if (roll === 1 && twoBack !== DIGITS) {
      tokens.push({ tag: 2 * KEYS, digit: DIGITS, answer: twoBack });
    } else {
      const tag = (needle + 1 + below(KEYS - 1)) % KEYS;
      latest[tag] = below(DIGITS);
      tokens.push({ tag, digit: latest[tag], answer: -1 });
    }
  }
  return tokens;
}

/**
 * Tokens go in as one-hot rows, since a product's gradient is far quicker there than a gather's.
 * @param {() => number} unit
 */
function drawBatch(unit) {
  const tokens = Array.from({ length: SEQUENCES }, () => drawSequence(unit)).flat();
  const questions = tokens.filter(({ answer }) => answer >= 0).length;
  const inputs = tf.buffer([ROWS, TAGS + DIGITS + 1]);
  const targets = tf.buffer([ROWS, DIGITS]);
  tokens.forEach(({ tag, digit, answer }, row) => {
    inputs.set(1, row, tag);
    inputs.set(1, row, TAGS + digit);
    if (answer >= 0) targets.set(1 / questions, row, answer);
  });
  return { inputs: inputs.toTensor(), targets: targets.toTensor() };
}

/**
 * @param {number} rows
 * @param {number} columns
 * @param {(row: number, column: number) => number} value
 */
const table = (rows, columns, value) =>
  tf.tensor2d(
    Array.from({ length: rows * columns }, (_, at) =>
      value(Math.floor(at / columns), at % columns),
    ),
    [rows, columns],
  );

function createModel() {
  const unit = generator(1n);
  const uniform = (rows = WIDTH, columns = WIDTH, bound = WIDTH ** -0.5) =>
    tf.variable(table(rows, columns, () => (2 * unit() - 1) * bound));
  const embedding = uniform(TAGS + DIGITS + 1, WIDTH, 1);
  const head = uniform(WIDTH, DIGITS);
  const [query, key, value, output] = [uniform(), uniform(), uniform(), uniform()];

  const pairs = HEAD_DIM / 2;
  const angle = (token = 0, at = 0) => token * THETA ** (-(at % pairs) / pairs);
  const cos = table(TOKENS, HEAD_DIM, (token, at) => Math.cos(angle(token, at)));
  const sin = table(TOKENS, HEAD_DIM, (token, at) => Math.sin(angle(token, at)));
  const quarterTurn = table(HEAD_DIM, HEAD_DIM, (from, to) =>
    Math.abs(to - from) === pairs ? Math.sign(to - from) : 0,
  );
  const mask = table(TOKENS, TOKENS, (row, column) => (column > row ? -1e9 : 0));

  const byHead = (/** @type {tf.Tensor} */ x) =>
    tf.transpose(tf.reshape(x, [SEQUENCES, TOKENS, HEADS, HEAD_DIM]), [0, 2, 1, 3]);
  const rotated = (/** @type {tf.Tensor} */ x) => {
    const turned = tf.reshape(tf.matMul(tf.reshape(x, [-1, HEAD_DIM]), quarterTurn), x.shape);
    return tf.add(tf.mul(x, cos), tf.mul(turned, sin));
  };

  /** @param {ReturnType<typeof drawBatch>} batch @returns {tf.Scalar} */
  return ({ inputs, targets }) => {
    const x = tf.matMul(inputs, embedding);
    const queries = rotated(byHead(tf.matMul(x, query)));
    const keys = rotated(byHead(tf.matMul(x, key)));
    const scores = tf.mul(tf.matMul(queries, keys, false, true), HEAD_DIM ** -0.5);
    const mixed = tf.matMul(tf.softmax(tf.add(scores, mask)), byHead(tf.matMul(x, value)));
    const merged = tf.reshape(tf.transpose(mixed, [0, 2, 1, 3]), [ROWS, WIDTH]);
    const logits = tf.matMul(tf.add(x, tf.matMul(merged, output)), head);
    return /** @type {tf.Scalar} */ (tf.neg(tf.sum(tf.mul(tf.logSoftmax(logits), targets))));
  };
}

/**
 * Draws the data ahead, so that the function returned does nothing but train.
 * @param {number} totalSteps
 * @returns {Promise<(steps: number) => number>} takes more steps, and gives the last loss
 */
export async function tensorflowTrainer(totalSteps) {
  tf.enableProdMode();
  if (!(await tf.setBackend('wasm'))) throw new Error('The wasm back end did not start.');
  const lossOf = createModel();
  const unit = generator(1001n);
  const batches = Array.from({ length: totalSteps }, () => drawBatch(unit));
  const adam = tf.train.adam(0, 0.9, 0.99, 1e-8);
  let taken = 0;
  return (steps) => {
    let loss = NaN;
    for (const batch of batches.slice(taken, taken + steps)) {
      const rate = 0.02 * Math.min((taken + 1) / (0.05 * STEPS), 1) * (1 - taken / STEPS);
      Object.assign(adam, { learningRate: rate }); // its Adam has no setter for the rate
      loss = tf.tidy(() => adam.minimize(() => lossOf(batch), true)?.arraySync() ?? NaN);
      taken++;
    }
    return loss;
  };
}
