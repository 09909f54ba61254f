import type { ViewName, VramState } from './element.js';

/** One picture on a fixed model, to sit beside a paragraph. */
export interface Scene {
  model: string;
  view: ViewName;
  /** For those that the tag does not set. */
  gpu?: string;
}

export const SCENES: Record<NonNullable<VramState['scene']>, Scene> = {
  crossover: { model: 'Qwen3-8B', view: 'memory' },
  prefill: { model: 'Qwen3-8B', view: 'prefill' },
  'one-card': { model: 'Qwen3-8B', view: 'grid', gpu: 'rtx-3060' },
};

/** The contexts that a scene offers in one click. */
export const SCENE_CONTEXTS = [4096, 32_768, 131_072];
export const SCENE_OPENING_CONTEXT = 32_768;
