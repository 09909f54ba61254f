// Holds one widget's models, in a worker or on the page's own thread. Every call is short.
import { loadLabModule, Model, type Example, type LabModule } from './model.js';
import { baseOf, keyOf, modelOf, type Recipe } from './recipe.js';
import type { LabAccuracy, LabExtension } from './types.js';

/** Few enough that the loss curve is seen to grow. */
const SLICE_STEPS = 20;

export interface Slice {
  losses: Float64Array;
  stepsLeft: number;
  computeMs: number;
}

function extensionOf({ extension, factor, theta, baseRise }: Recipe): LabExtension {
  return { extension, factor, theta: theta * baseRise };
}

export class Trainer {
  readonly #module: LabModule;
  readonly #sliceMs: number;
  readonly #models = new Map<string, Model>();

  private constructor(module: LabModule, sliceMs: number) {
    this.#module = module;
    this.#sliceMs = sliceMs;
  }

  /** `sliceMs` is about the longest that one call of train() may hold the thread. */
  static async load(sliceMs: number): Promise<Trainer> {
    return new Trainer(await loadLabModule(), sliceMs);
  }

  /** A fine-tune starts from its base's weights as they then are, so finish the base first. */
  train(recipe: Recipe): Slice {
    const model = this.#model(recipe);
    const startMs = performance.now();
    for (let step = 0; step < SLICE_STEPS && performance.now() - startMs < this.#sliceMs; step++) {
      model.train(1);
    }
    const computeMs = performance.now() - startMs;
    return { losses: model.losses, stepsLeft: model.stepsLeft, computeMs };
  }

  evaluate(recipe: Recipe, length: number): LabAccuracy {
    return this.#tested(recipe).evaluate({ length, ...extensionOf(recipe) });
  }

  example(recipe: Recipe, length: number, number: number): Example {
    return this.#tested(recipe).example({ length, ...extensionOf(recipe) }, number);
  }

  /** Frees every model but these. */
  keep(keys: readonly string[]): void {
    for (const [key, model] of this.#models) {
      if (keys.includes(key)) continue;
      model.dispose();
      this.#models.delete(key);
    }
  }

  /** Until its fine-tune begins, a run has the weights of its base. */
  #tested(recipe: Recipe): Model {
    return this.#models.get(keyOf(modelOf(recipe))) ?? this.#model(baseOf(recipe));
  }

  #model(recipe: Recipe): Model {
    const key = keyOf(modelOf(recipe));
    const model = this.#models.get(key) ?? this.#create(recipe);
    this.#models.set(key, model);
    return model;
  }

  #create(recipe: Recipe): Model {
    if (recipe.fineTune) return this.#model(baseOf(recipe)).fineTune(extensionOf(recipe));
    const { position, seed, layers, theta, rotatedShare } = recipe;
    const setup = { position, seed, layers: layers as 1 | 2, theta, rotatedShare };
    return Model.start(this.#module, setup);
  }
}
