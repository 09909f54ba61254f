// Past a few runs, their names would bury the curves. Each curve then has its run's number, and a
// key below gives the names.
import { html, nothing } from 'lit';

import type { Series } from '../charts/index.js';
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

/** Of every run, or only of those that `series` draws. */
export function runKey(
  t: LabWords,
  runs: readonly ShelvedRun[],
  series?: readonly Series[],
): unknown {
  if (runs.length <= MOST_NAMED_RUNS) return undefined;
  const entry = ({ recipe, colour }: ShelvedRun, index: number) =>
    (series?.some((one) => one.colour === colour) ?? true)
      ? html`<span class=${ink(colour)}><b>${index + 1}</b> ${runName(t, recipe)}</span>`
      : nothing;
  return html`<span class="run-key">${runs.map(entry)}</span>`;
}
