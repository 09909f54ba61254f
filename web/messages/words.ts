import { html } from 'lit';

import type { Area, Language } from './area.js';
import { formats, type Formats } from './formats.js';
import { fill, keyOf, patternOf, text, type Coded, type Values } from './text.js';

type English<Source extends Area> = Source['patterns']['en'];
export type Key<Source extends Area> = keyof English<Source> & string;

/** The formatters and the language, for code that needs no area's words. */
export interface Locale extends Formats {
  readonly language: Language;
}

/** An area's messages in one language, with that language's formatters. */
export interface Words<Source extends Area> extends Locale {
  (key: Key<Source>, values?: Readonly<Record<string, string | number>>): string;
  /** For a template: keeps code and bold, and a value may itself be a template. */
  rich(key: Key<Source>, values?: Values): unknown;
  /** An error or a finding, as rich text. */
  coded(coded: Coded): unknown;
}

function rich(pattern: string, language: Language, values: Values): unknown[] {
  return pattern.split(/(`[^`]+`|\*\*.+?\*\*)/).map((part, index) => {
    if (index % 2 === 0) return fill(part, language, values);
    return part.startsWith('`')
      ? html`<code>${fill(part.slice(1, -1), language, values)}</code>`
      : html`<b>${rich(part.slice(2, -2), language, values)}</b>`;
  });
}

/** Sentences one after another. Japanese and Chinese put no space between them. */
export function sentences({ language }: Locale, ...said: unknown[]): unknown[] {
  const gap = language === 'ja' || language === 'zh' ? '' : ' ';
  return said.flatMap((sentence, index) => (index === 0 ? [sentence] : [gap, sentence]));
}

export function words<Source extends Area>(area: Source, language: Language): Words<Source> {
  const richText = (key: string, values: Values = {}) =>
    rich(patternOf(area, language, key), language, values);
  return Object.assign((key: string, values?: Values) => text(area, language, key, values), {
    ...formats(language),
    language,
    rich: richText,
    coded: (coded: Coded) => richText(keyOf(area, coded), coded.args),
  });
}
