import assert from 'node:assert/strict';
import { test } from 'node:test';

import { importSource } from '../support/source.mjs';

const { Shelf, recipeOf, keyOf, modelOf, MAX_RUNS } = await importSource(
  'web/lab/shelf.ts',
  'web/lab/recipe.ts',
);

test('settings that make no difference make no new run', () => {
  const key = (recipe) => keyOf(recipeOf(recipe));
  assert.equal(key({ position: 'alibi', theta: 5, extension: 'yarn' }), key({ position: 'alibi' }));
  assert.equal(key({ factor: 2, baseRise: 3 }), key({}));
  assert.equal(key({ rotatedShare: 0.6 }), key({ rotatedShare: 0.5 }));
  assert.notEqual(key({ position: 'sinusoidal', theta: 5 }), key({ position: 'sinusoidal' }));
  assert.notEqual(key({ factor: 2, fineTune: true }), key({ fineTune: true }));
});

test('an extension shares its base’s training, unless it is fine-tuned', () => {
  assert.deepEqual(modelOf(recipeOf({ extension: 'yarn', factor: 2 })), recipeOf({}));
  assert.equal(modelOf(recipeOf({ extension: 'yarn', fineTune: true })).extension, 'yarn');
});

test('dragging a slider leaves one run beside the one that it started from', () => {
  const shelf = new Shelf([]);
  for (const theta of [100, 300, 1000, 100, 30, 10]) shelf.choose(recipeOf({ theta }));
  assert.deepEqual(
    shelf.runs.map(({ recipe }) => recipe.theta),
    [100, 10],
  );
});

test('the oldest run makes room, and the others keep their distinct colours', () => {
  const shelf = new Shelf([]);
  for (let seed = 1; seed <= MAX_RUNS; seed++) shelf.choose(recipeOf({ seed }));
  const before = shelf.runs;
  shelf.choose(recipeOf({ seed: 99 }));
  assert.deepEqual(shelf.runs.slice(0, -1), before.slice(1));
  assert.equal(new Set(shelf.runs.map(({ colour }) => colour)).size, MAX_RUNS);
});
