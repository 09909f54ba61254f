import type { Core } from '../engine/core.js';
import type { Runtime } from '../engine/deploy_types.js';
import { ConfigError } from '../engine/errors.js';
import type { Source } from '../ui/source.js';

interface Planned {
  configText: string;
  ropeFlags: Partial<Record<Runtime, { words: string[] }>>;
}

// Planning reads the config several times over, which a moving slider must not repeat.
let last: { original: string; plan: string; planned: Planned | undefined } | undefined;

function planned(core: Core, original: string, plan: object): Planned | undefined {
  try {
    return core.ask<Planned>(original, 'rope-plan', plan);
  } catch (error) {
    if (error instanceof ConfigError) return undefined; // a link may hold any plan
    throw error;
  }
}

/** The arguments that make this config of the unedited model. None if no flag can. */
export function ropeWords(core: Core, source: Source, runtime: Runtime): string[] {
  const { original, plan, text } = source;
  if (original === undefined || plan === undefined) return [];
  const planText = JSON.stringify(plan);
  if (last?.original !== original || last.plan !== planText)
    last = { original, plan: planText, planned: planned(core, original, plan) };
  return last.planned?.configText === text ? (last.planned.ropeFlags[runtime]?.words ?? []) : [];
}
