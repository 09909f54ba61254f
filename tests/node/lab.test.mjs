// Truth for what is learned: the table of scripts/oracle/lab_reference.py, with a wide margin.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { ConfigError, loadLab } from '../../dist/index.js';
import { importSource } from '../support/source.mjs';

const lab = await loadLab();
const SEEDS = [1, 2, 3];
const trained = new Map();

function runsOf(setup) {
  const key = JSON.stringify(setup);
  if (!trained.has(key)) {
    trained.set(
      key,
      SEEDS.map((seed) => lab.start({ ...setup, seed })),
    );
    for (const run of trained.get(key)) run.train();
  }
  return trained.get(key);
}

function meanOf(runs, test) {
  const scores = runs.map((run) => run.evaluate(test));
  const mean = (skill) => scores.reduce((sum, score) => sum + score[skill], 0) / runs.length;
  return { offset: mean('offset'), near: mean('near'), far: mean('far') };
}

const score = (position, length, extension) => meanOf(runsOf({ position }), { length, extension });
const above = (value, bound) => assert.ok(value > bound, `${value} should be above ${bound}`);
const below = (value, bound) => assert.ok(value < bound, `${value} should be below ${bound}`);

describe('what the position schemes learn', () => {
  test('without position there is no order', () => {
    below(score('none', 32).offset, 0.5);
    for (const position of ['rope', 'learned', 'sinusoidal'])
      above(score(position, 32).offset, 0.9);
  });

  test('without position the needle is still found, and a second layer recovers some order', () => {
    above(score('none', 128).far, 0.9);
    const deep = meanOf(runsOf({ position: 'none', layers: 2 }), { length: 32 });
    above(deep.offset, score('none', 32).offset + 0.1);
  });

  test('absolute positions do not carry past training', () => {
    for (const position of ['learned', 'sinusoidal']) below(score(position, 128).offset, 0.4);
  });

  test('ALiBi carries over, by looking only nearby', () => {
    above(score('alibi', 128).near, 0.85);
    below(score('alibi', 128).far, 0.45);
  });

  test('RoPE breaks at distances that it never saw', () => {
    below(score('rope', 128).far, 0.45);
  });

  test('linear interpolation restores reach and blurs neighbours', () => {
    above(score('rope', 128, 'linear').far, 0.8);
    below(score('rope', 128, 'linear').offset, 0.45);
  });

  test('NTK-aware scaling and a raised base go part of the way', () => {
    for (const extension of ['ntk', 'abf']) {
      above(score('rope', 128, extension).far, score('rope', 128).far + 0.25);
      above(score('rope', 128, extension).offset, 0.7);
    }
  });

  test('YaRN keeps both', () => {
    above(score('rope', 128, 'yarn').far, 0.8);
    above(score('rope', 128, 'yarn').offset, 0.8);
  });

  test('a fine-tune helps under its own extension, and leaves the original alone', () => {
    const before = score('rope', 128, 'ntk');
    const tuned = runsOf({ position: 'rope' }).map((run) => run.fineTune({ extension: 'ntk' }));
    for (const run of tuned) run.train();
    above(meanOf(tuned, { length: 128 }).far, before.far + 0.1);
    assert.deepEqual(score('rope', 128, 'ntk'), before);
  });
});

describe('a run', () => {
  const lossAfter = (setup, steps = 30) =>
    lab.start({ position: 'rope', seed: 1, ...setup }).train(steps);

  test('starts near chance, with no far question at the training length', () => {
    const { offset, near, far } = lab.start({ position: 'rope', seed: 1 }).evaluate({ length: 32 });
    below(Math.max(offset, near), 0.3);
    assert.equal(far, 0);
  });

  test('repeats for a seed, and differs with every part of the setup', () => {
    assert.equal(lossAfter({}), lossAfter({}));
    const others = [
      {},
      { seed: 2 ** 32 - 1 },
      { layers: 2 },
      { theta: 1e4 },
      { rotatedShare: 0.5 },
    ];
    assert.equal(new Set(others.map((setup) => lossAfter(setup))).size, others.length);
  });

  test('with no pair rotated is a run with no position', () => {
    assert.equal(lossAfter({ rotatedShare: 0 }), lossAfter({ position: 'none' }));
  });

  test('stops at the end of its schedule', () => {
    const [whole] = runsOf({ position: 'rope' });
    assert.equal(lossAfter({}, Number.MAX_SAFE_INTEGER), whole.train());
    assert.notEqual(lossAfter({}, 799), whole.train());
  });

  test('stays finite at the ends of every range', () => {
    for (const position of ['learned', 'rope']) {
      for (const [theta, factor, length] of [
        [2, 1, 8],
        [1e9, 16, 512],
        [100, 1.1, 33],
      ]) {
        const run = lab.start({ position, seed: 0, theta, rotatedShare: 0.125, layers: 2 });
        const tuned = run.fineTune({ extension: position === 'rope' ? 'yarn' : 'none', factor });
        below(tuned.train(2), 5);
        below(tuned.evaluate({ length }).near, 0.5);
      }
    }
  });

  test('names a bad argument, and stays usable', () => {
    const run = lab.start({ position: 'alibi', seed: 1 });
    const start = (setup) => () => lab.start({ position: 'rope', seed: 1, ...setup });
    const refusals = [
      [() => lab.start(), /setup is undefined, but must be an object/],
      [start({ position: 'RoPE' }), /position is "RoPE", but must be one of: none, learned/],
      [start({ seed: undefined }), /seed is undefined/],
      [start({ seed: -1 }), /seed is -1/],
      [start({ seed: '1' }), /seed is "1"/],
      [start({ layers: 3 }), /layers is 3, but must be a whole number from 1 to 2/],
      [start({ theta: NaN }), /theta is NaN/],
      [start({ rotatedShare: 50 }), /rotatedShare is 50/],
      [start({ heads: 4 }), /no option heads/],
      [() => run.train(0), /steps is 0/],
      [() => run.train(1.5), /steps is 1.5/],
      [() => run.evaluate(128), /test is 128, but must be an object/],
      [
        () => run.evaluate({ length: 513 }),
        /length is 513, but must be a whole number from 8 to 512/,
      ],
      [() => run.evaluate({ length: 64, extension: 'llama3' }), /extension is "llama3"/],
      [() => run.evaluate({ length: 64, extension: 'yarn' }), /position is alibi/],
      [() => run.fineTune({ factor: 17 }), /factor is 17/],
    ];
    for (const [call, message] of refusals) {
      assert.throws(call, ConfigError);
      assert.throws(call, { code: 'invalid-option', message });
    }
    below(run.train(1), 5);
  });

  test('refuses use after dispose, which may be repeated, and its fine-tune lives on', () => {
    const run = lab.start({ position: 'rope', seed: 1 });
    const tuned = run.fineTune();
    run.dispose();
    run.dispose();
    for (const use of [
      () => run.train(),
      () => run.evaluate({ length: 32 }),
      () => run.fineTune(),
    ]) {
      assert.throws(use, /disposed/);
    }
    below(tuned.train(1), 5);
  });
});

describe('the module', async () => {
  const source = await importSource('web/lab/model.ts', 'web/lab/limits.ts');
  const module = await source.loadLabModule();

  test('does not grow over 100 runs', () => {
    const cycle = (seed) => {
      const model = source.Model.start(module, { position: 'learned', seed, layers: 2 });
      model.train(3);
      const tuned = model.fineTune();
      tuned.train(1);
      tuned.example({ length: 128 }, seed);
      if (seed % 10 === 0) model.evaluate({ length: 128 });
      model.dispose();
      tuned.dispose();
    };
    cycle(0);
    const bytes = module.heapBytes();
    for (let seed = 1; seed <= 100; seed++) cycle(seed);
    assert.equal(module.heapBytes(), bytes);

    // The same measure does see runs that are kept.
    const kept = Array.from({ length: 200 }, (_, seed) =>
      source.Model.start(module, { position: 'learned', seed, layers: 2 }),
    );
    above(module.heapBytes(), bytes);
    for (const model of kept) model.dispose();
  });

  test('has the sizes that the widget assumes', () => {
    const model = source.Model.start(module, { position: 'rope', seed: 1 });
    assert.equal(model.stepsLeft, source.TRAINING_STEPS);
    assert.equal(model.fineTune().stepsLeft, source.TUNING_STEPS);
    const { tokens, attention } = model.example({ length: source.MAX_TOKENS }, 0);
    assert.equal(attention.length, source.HEADS);
    for (const [position, { question }] of tokens.entries()) {
      if (!question) continue;
      assert.equal(question.skill === 'far', position - question.source >= source.TRAINING_TOKENS);
    }
  });
});
