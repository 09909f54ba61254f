import {
  DEFAULT_BASE_RISE,
  DEFAULT_FACTOR,
  DEFAULT_THETA,
  HEAD_PAIRS,
  type Method,
} from './limits.js';
import type { LabPosition } from './types.js';

/** All that decides a run's results: how its model is trained, and how it is then stretched. */
export interface Recipe {
  readonly position: LabPosition;
  readonly seed: number;
  readonly layers: number;
  readonly theta: number;
  readonly rotatedShare: number;
  readonly extension: Method;
  readonly factor: number;
  /** What "abf" multiplies θ by. */
  readonly baseRise: number;
  readonly fineTune: boolean;
}

export const DEFAULT_RECIPE: Recipe = {
  position: 'rope',
  seed: 1,
  layers: 1,
  theta: DEFAULT_THETA,
  rotatedShare: 1,
  extension: 'none',
  factor: DEFAULT_FACTOR,
  baseRise: DEFAULT_BASE_RISE,
  fineTune: false,
};

const PARTS = Object.keys(DEFAULT_RECIPE) as (keyof Recipe)[];

/** The parts that make a difference to this recipe. */
export function partsInUse({ position, extension, fineTune }: Recipe): (keyof Recipe)[] {
  const rotary = position === 'rope';
  const used: Partial<Record<keyof Recipe, boolean>> = {
    theta: rotary || position === 'sinusoidal',
    rotatedShare: rotary,
    extension: rotary,
    factor: fineTune || (rotary && extension !== 'none' && extension !== 'abf'),
    baseRise: rotary && extension === 'abf',
  };
  return PARTS.filter((part) => used[part] ?? true);
}

/** Whatever is absent or makes no difference takes its default, so that equal runs look equal. */
export function recipeOf(given: Partial<Recipe>): Recipe {
  const whole = { ...DEFAULT_RECIPE, ...given };
  whole.rotatedShare = Math.floor(whole.rotatedShare * HEAD_PAIRS) / HEAD_PAIRS;
  const used = partsInUse(whole).map((part) => [part, whole[part]] as const);
  return { ...DEFAULT_RECIPE, ...Object.fromEntries(used) };
}

export function keyOf(recipe: Recipe): string {
  return PARTS.map((part) => recipe[part]).join();
}

export function differences(a: Recipe, b: Recipe): (keyof Recipe)[] {
  return PARTS.filter((part) => a[part] !== b[part]);
}

/** The run before any extension. */
export function baseOf(recipe: Recipe): Recipe {
  return recipeOf({ ...recipe, extension: 'none', fineTune: false });
}

/** The training whose weights a run is tested with. Runs that differ only at test time share it. */
export function modelOf(recipe: Recipe): Recipe {
  return recipe.fineTune ? recipe : baseOf(recipe);
}

/** The trainings that a run needs, in order. */
export function stagesOf(recipe: Recipe): Recipe[] {
  return recipe.fineTune ? [baseOf(recipe), recipe] : [baseOf(recipe)];
}

export function distinct(recipes: readonly Recipe[]): Recipe[] {
  return [...new Map(recipes.map((recipe) => [keyOf(recipe), recipe])).values()];
}
