import type { LabAccuracy, LabExtension, LabPosition } from './types.js';

export type Method = NonNullable<LabExtension['extension']>;
export type Skill = keyof LabAccuracy;

export const POSITIONS: readonly LabPosition[] = ['none', 'learned', 'sinusoidal', 'alibi', 'rope'];
export const METHODS: readonly Method[] = ['none', 'linear', 'ntk', 'yarn', 'abf'];
export const SKILLS: readonly Skill[] = ['offset', 'near', 'far'];

// As src/lab has them. The widget draws its axes before that module loads.
export const HEADS = 2;
export const HEAD_PAIRS = 8;
export const TRAINING_TOKENS = 32;
export const MAX_TOKENS = 512;
export const TRAINING_STEPS = 800;
export const TUNING_STEPS = 100;
export const CHANCE = 0.1;

export const MIN_TOKENS = 8;
export const MAX_FACTOR = MAX_TOKENS / TRAINING_TOKENS;
export const MAX_SEED = 2 ** 32 - 1;
export const MIN_THETA = 2;
export const MAX_THETA = 1e9;
export const DEFAULT_THETA = 100;
export const DEFAULT_FACTOR = 4;
export const DEFAULT_BASE_RISE = 10;
