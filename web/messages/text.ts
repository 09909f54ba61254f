// Messages as plain text. Nothing here needs a DOM, so the API and the command use it too.
import type { Area, Language } from './area.js';
import { formats, type Formats } from './formats.js';

export type Values = Readonly<Record<string, unknown>>;

/** What the engine says in place of words: a ConfigError or a finding. */
export interface Coded {
  readonly code: string;
  readonly args: Values;
}

const PLACEHOLDER = /\{(\w+(?::\w+|\|[^{}|]*\|[^{}|]*)?)\}/;

export function patternOf(area: Area, language: Language, key: string): string {
  return area.patterns[language]?.[key] ?? area.patterns.en[key] ?? key;
}

/** `<code>.<args.reason>` if the area has that key, else the code. */
export function keyOf(area: Area, { code, args }: Coded): string {
  const withReason = `${code}.${String(args.reason)}`;
  return withReason in area.patterns.en ? withReason : code;
}

function resolve(placeholder: string, language: Language, values: Values): unknown {
  const [head = '', singular, plural] = placeholder.split('|');
  const [name = '', format = 'number'] = head.split(':');
  const value = values[name];
  // Only English inflects, among our languages.
  if (singular !== undefined) return value === 1 ? singular : plural;
  if (typeof value === 'number') return formats(language)[format as keyof Formats](value);
  return value ?? `{${name}}`;
}

/** A pattern's text and values in order. Values are never searched for placeholders or marks. */
export function fill(pattern: string, language: Language, values: Values): unknown[] {
  return pattern
    .split(PLACEHOLDER)
    .map((part, index) => (index % 2 === 0 ? part : resolve(part, language, values)));
}

export function text(area: Area, language: Language, key: string, values: Values = {}): string {
  return fill(patternOf(area, language, key).replace(/`|\*\*/g, ''), language, values).join('');
}

/** An error's or a finding's message. */
export function describe(area: Area, coded: Coded, language: Language = 'en'): string {
  return text(area, language, keyOf(area, coded), coded.args);
}
