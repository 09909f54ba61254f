import type { Language } from '../messages/area.js';
import { cli } from '../messages/en/cli.js';
import { text, type Values } from '../messages/text.js';

export type Key = keyof typeof cli.patterns.en;

export function say(language: Language, key: Key, values?: Values): string {
  return text(cli, language, key, values);
}

/** A mistake in the command line, or a file that cannot be read. */
export class Refusal extends Error {
  readonly key: Key;
  readonly values: Values;

  constructor(key: Key, values: Values = {}) {
    super(key);
    this.key = key;
    this.values = values;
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

const WIDE = /[\p{Script=Hangul}\p{Script=Han}\u3000-\u30ff\uff01-\uff60]/gu;

/** Labels and values in two columns. A Korean, Japanese or Chinese character takes two cells. */
export function columns(rows: readonly (readonly [string, string])[]): string[] {
  const cells = (label: string): number => label.replace(WIDE, '  ').length;
  const width = Math.max(...rows.map(([label]) => cells(label))) + 2;
  return rows.map(([label, value]) => `  ${label}${' '.repeat(width - cells(label))}${value}`);
}
