import { createReadStream, statSync } from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';

import { MAX_TEXT_BYTES, MAX_TEXT_MIB } from '../engine/core.js';
import { ConfigError } from '../engine/errors.js';
import { presets, presetText } from '../presets/index.js';
import type { AnalyzeFlags } from './flags.js';
import { Refusal } from './terminal.js';

/** Stops at the limit, since a file of weights or a pipe may have no end worth waiting for. */
async function readText(stream: Readable): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > MAX_TEXT_BYTES) {
      throw new ConfigError('too-large', { reason: 'text', limit: MAX_TEXT_MIB });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** A directory stands for the config.json in it, as it does for a runtime. */
async function readFile(given: string): Promise<string> {
  let file = given;
  try {
    if (statSync(given).isDirectory()) file = path.join(given, 'config.json');
    return await readText(createReadStream(file));
  } catch (error) {
    if (error instanceof ConfigError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    const key = code === 'ENOENT' ? 'input.missing' : 'input.unreadable';
    throw new Refusal(key, { path: file, cause: message });
  }
}

export async function readConfig({ values, positionals }: AnalyzeFlags): Promise<string> {
  const [file = '-'] = positionals;
  const name = values.model;
  if (positionals.length > (name === undefined ? 1 : 0)) throw new Refusal('usage.one-config');
  if (name === undefined) return file === '-' ? readText(process.stdin) : readFile(file);

  const text = presetText(name);
  if (text !== undefined) return text;
  throw new Refusal('input.preset', { name, known: presets.map(({ id }) => id).join(', ') });
}
