// Past a few runs, their names would bury the curves. Each curve then has its run's number, and a
// key below gives the names.
import { html } from 'lit';

import type { Series } from '../charts/index.js';
import type { KeyLine } from '../charts/save_svg.js';
import { ink } from '../ui/theme.js';
import { runName, type LabWords } from './names.js';
import type { ShelvedRun } from './shelf.js';

const MOST_NAMED_RUNS = 3;

export function labelled(
  series: readonly Series[],
  runs: readonly ShelvedRun[],
): readonly Series[] {
  if (runs.length <= MOST_NAMED_RUNS) return series;
  const numberOf = ({ colour }: Series) => runs.findIndex((run) => run.colour === colour) + 1;
  return series.map((one) => ({ ...one, label: String(numberOf(one)) }));
}

/** Of every run, or only of those that `series` draws. Empty while the curves have their names. */
export function keyLines(
  t: LabWords,
  runs: readonly ShelvedRun[],
  series?: readonly Series[],
): KeyLine[] {
  if (runs.length <= MOST_NAMED_RUNS) return [];
  return runs
    .map(({ recipe, colour }, index) => ({ text: `${index + 1}: ${runName(t, recipe)}`, colour }))
    .filter(({ colour }) => series?.some((one) => one.colour === colour) ?? true);
}

export function runKey(lines: readonly KeyLine[]): unknown {
  if (lines.length === 0) return undefined;
  const entry = ({ text, colour }: KeyLine) => html`<span class=${ink(colour)}>${text}</span>`;
  return html`<span class="run-key">${lines.map(entry)}</span>`;
}
