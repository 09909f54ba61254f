import { parseArgs, type ParseArgsConfig } from 'node:util';

import type { Options, Runtime } from '../index.js';
import { parseAmount } from '../ui/amount.js';
import { Refusal } from './terminal.js';

const withValue = { type: 'string' } as const;
const alone = { type: 'boolean' } as const;
const GENERAL = {
  help: { ...alone, short: 'h' },
  version: { ...alone, short: 'v' },
} as const;

function parse<const Config extends ParseArgsConfig>(config: Config) {
  try {
    return parseArgs(config);
  } catch (error) {
    // Node's first sentence names the mistake; the rest is advice for other programs.
    const [sentence] = (error as Error).message.split(/\.\s|\.$/);
    throw new Refusal('usage.flag', { message: `${sentence}.` });
  }
}

export function serveFlags(args: string[]) {
  return parse({ args, options: { ...GENERAL, port: withValue } });
}

export function analyzeFlags(args: string[]) {
  return parse({
    args,
    allowPositionals: true,
    options: {
      ...GENERAL,
      model: withValue,
      context: withValue,
      sequences: withValue,
      runtime: withValue,
      weights: withValue,
      'cache-type': withValue,
      gpu: withValue,
      'gpu-memory': withValue,
      gpus: withValue,
      'tensor-parallel': withValue,
      options: withValue,
      json: alone,
      check: alone,
    },
  });
}

export type AnalyzeFlags = ReturnType<typeof analyzeFlags>;

function otherOptions(json = '{}'): Options {
  let options: unknown;
  try {
    options = JSON.parse(json);
  } catch {
    throw new Refusal('usage.options');
  }
  if (typeof options !== 'object' || !options || Array.isArray(options)) {
    throw new Refusal('usage.options');
  }
  return options;
}

/** Only turns text into numbers. The engine checks ranges and names. */
export function optionsOf({ values }: AnalyzeFlags): Options {
  type Numeric = 'context' | 'sequences' | 'gpu-memory' | 'gpus' | 'tensor-parallel';
  function amount(flag: Numeric, example: string, kilo?: 1024): number | undefined {
    const value = values[flag];
    if (value === undefined) return undefined;
    const parsed = parseAmount(value, kilo);
    if (parsed === undefined) throw new Refusal('usage.number', { flag, value, example });
    return parsed;
  }

  const gpuGib = amount('gpu-memory', '24');
  const flagged: Options = {
    context: amount('context', '32768', 1024),
    sequences: amount('sequences', '8'),
    runtime: values.runtime as Runtime | undefined,
    weights: values.weights,
    cacheType: values['cache-type'],
    gpu: values.gpu,
    gpuMemoryBytes: gpuGib && Math.round(gpuGib * 2 ** 30),
    gpus: amount('gpus', '2'),
    tensorParallel: amount('tensor-parallel', '2'),
  };
  const given = Object.entries(flagged).filter(([, value]) => value !== undefined);
  return { ...otherOptions(values.options), ...Object.fromEntries(given) };
}
