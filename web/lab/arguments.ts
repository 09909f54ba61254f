// The module trusts its arguments, so each one is checked here first.
import { ConfigError } from '../engine/errors.js';
import type { Args } from '../engine/types.js';
import {
  DEFAULT_BASE_RISE,
  DEFAULT_FACTOR,
  DEFAULT_THETA,
  MAX_FACTOR,
  MAX_SEED,
  MAX_THETA,
  METHODS,
  MIN_THETA,
  POSITIONS,
} from './limits.js';
import type { LabExtension, LabSetup } from './types.js';

export const EXTENSION_KEYS = ['extension', 'factor', 'theta'];

function refuse(reason: string, key: string, value: unknown, rule: Args = {}): never {
  const isObject = typeof value === 'object' && value !== null;
  const plain = isObject ? Object.prototype.toString.call(value) : String(value);
  const shown = typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : plain;
  throw new ConfigError('invalid-option', { reason, key, value: shown, ...rule });
}

export function checkKeys(key: string, value: unknown, allowed: readonly string[]): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    refuse('object', key, value);
  }
  for (const [name, found] of Object.entries(value)) {
    if (!allowed.includes(name)) refuse('unknown', name, found, { allowed: allowed.join(', ') });
  }
}

export function count(key: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse('count', key, value, { least, most });
}

function number(key: string, value: number, least: number, most: number): number {
  if (Number.isFinite(value) && value >= least && value <= most) return value;
  return refuse('number', key, value, { least, most });
}

function choice<Choice extends string>(key: string, value: Choice, allowed: readonly Choice[]) {
  if (allowed.includes(value)) return value;
  return refuse('choice', key, value, { allowed: allowed.join(', ') });
}

export function readSetup(setup: LabSetup): Required<LabSetup> {
  checkKeys('setup', setup, ['position', 'seed', 'layers', 'theta', 'rotatedShare']);
  return {
    position: choice('position', setup.position, POSITIONS),
    seed: count('seed', setup.seed, 0, MAX_SEED),
    layers: count('layers', setup.layers ?? 1, 1, 2) as 1 | 2,
    theta: number('theta', setup.theta ?? DEFAULT_THETA, MIN_THETA, MAX_THETA),
    rotatedShare: number('rotatedShare', setup.rotatedShare ?? 1, 0, 1),
  };
}

export function defaultExtension(setup: Required<LabSetup>): Required<LabExtension> {
  return { extension: 'none', factor: DEFAULT_FACTOR, theta: setup.theta * DEFAULT_BASE_RISE };
}

export function readExtension(
  given: LabExtension,
  fallback: Required<LabExtension>,
  { position }: LabSetup,
): Required<LabExtension> {
  const extension = choice('extension', given.extension ?? fallback.extension, METHODS);
  if (extension !== 'none' && position !== 'rope') {
    refuse('needs-rope', 'extension', extension, { position });
  }
  return {
    extension,
    factor: number('factor', given.factor ?? fallback.factor, 1, MAX_FACTOR),
    theta: number('theta', given.theta ?? fallback.theta, MIN_THETA, MAX_THETA * DEFAULT_BASE_RISE),
  };
}
