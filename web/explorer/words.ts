import type { explorer } from '../messages/en/explorer.js';
import { mixers } from '../messages/en/mixers.js';
import { text } from '../messages/text.js';
import type { Words } from '../messages/words.js';

export type T = Words<typeof explorer>;

export function mechanismName(t: T, mechanism: string): string {
  return text(mixers, t.language, `mixer.${mechanism}`);
}

/** +12%, −3.1%, or 16× once a percentage stops being easy to read. */
export function riseText(t: T, rise: number): string {
  if (rise >= 2) return t.times(1 + rise);
  return `${rise < 0 ? '−' : '+'}${t.percent(Math.abs(rise))}`;
}
