// The engine as the widgets use it. web/index.ts exports only a part of this.
import createModule from '#wasm/engine';
import { messageOf } from '../messages/coded.js';
import { ConfigError, type ErrorCode } from './errors.js';
import type { Args, Options, Report } from './types.js';
import { wasmBytes } from './wasm_bytes.js';

export interface Core {
  /** Asks one of src/api's queries. One that needs no config takes an empty text. */
  ask<Answer>(configText: string, query: string, request?: object): Answer;
  analyze(configText: string, options?: Options): Report;
}

type Module = Awaited<ReturnType<typeof createModule>>;
type Session = InstanceType<Module['Session']>;
type Reply<Answer> =
  { answer: Answer } | { error: { code: ErrorCode; args: Args } } | { fault: string };

/** As src/config/limits.h has it. Checked here too, so that a huge text is never copied. */
export const MAX_TEXT_MIB = 16;
export const MAX_TEXT_BYTES = MAX_TEXT_MIB * 2 ** 20;

/** Enough for several widgets on a page, each comparing models. */
const KEPT_TEXTS = 16;

/** JSON would write NaN as null, which the engine takes for an absent option. */
function keepNonFinite(_key: string, value: unknown): unknown {
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

function requestText(request: object): string {
  try {
    return JSON.stringify(request, keepNonFinite);
  } catch {
    throw new ConfigError('invalid-option', { reason: 'not-data' });
  }
}

function createCore(module: Module): Core {
  // Least recently used first. A session holds its text parsed, so a slider parses nothing.
  const sessions = new Map<string, Session>();

  function sessionFor(text: string): Session {
    const session = sessions.get(text) ?? new module.Session(new TextEncoder().encode(text));
    sessions.delete(text);
    let length = text.length;
    for (const kept of sessions.keys()) length += kept.length;
    for (const [kept, oldest] of sessions) {
      if (sessions.size < KEPT_TEXTS && length <= MAX_TEXT_BYTES) break;
      oldest.delete();
      sessions.delete(kept);
      length -= kept.length;
    }
    sessions.set(text, session);
    return session;
  }

  function ask<Answer>(configText: string, query: string, request: object = {}): Answer {
    if (typeof configText !== 'string') {
      throw new ConfigError('not-a-model-config', { reason: 'not-text' });
    }
    if (configText.length > MAX_TEXT_BYTES) {
      throw new ConfigError('too-large', { reason: 'text', limit: MAX_TEXT_MIB });
    }
    const text = sessionFor(configText).ask(query, requestText(request));
    const reply = JSON.parse(text) as Reply<Answer>;
    if ('error' in reply) throw new ConfigError(reply.error.code, reply.error.args);
    if ('fault' in reply) throw new Error(`ropescope failed on "${query}": ${reply.fault}`);
    return reply.answer;
  }

  return {
    ask,
    analyze(configText, options) {
      const report = ask<Report>(configText, 'analyze', options);
      for (const finding of report.findings) finding.message = messageOf(finding);
      return report;
    },
  };
}

let loading: Promise<Core> | undefined;

/** One engine serves the whole page. After a failure, the next call tries again. */
export function loadCore(): Promise<Core> {
  loading ??= wasmBytes('engine')
    .then((wasmBinary) => createModule({ wasmBinary }))
    .then(createCore, (error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}
