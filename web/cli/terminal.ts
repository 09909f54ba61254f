import { cli } from '../messages/en/cli.js';
import { text, type Values } from '../messages/text.js';

export type Key = keyof typeof cli.patterns.en;

export function say(key: Key, values?: Values): string {
  return text(cli, 'en', key, values);
}

/** A mistake in the command line, or a file that cannot be read. */
export class Refusal extends Error {
  constructor(key: Key, values?: Values) {
    super(say(key, values));
  }
}

// Controls, which a terminal would obey, and the marks that break or reorder a line.
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** One line that a terminal only shows. The escapes are JSON's, so a line of JSON stays valid. */
export function printable(line: string): string {
  return line.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function columns(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, value]) => `  ${label.padEnd(width)}  ${value}`);
}
