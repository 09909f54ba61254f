// What doubling Kimi K2's heads would cost, counted five ways, beside the figure in its report.
import { html, type TemplateResult } from 'lit';

import { figure, lineChart, type Point } from '../charts/index.js';
import { table } from '../ui/controls/index.js';
import type { FlopCount, FlopCounts, Overview } from './types.js';
import { riseText, type T } from './words.js';

/** Kimi K2 technical report, arXiv:2507.20534, section 2.3. */
export const REPORTED = { heads: 128, context: 131_072, rise: 0.83 };

const COUNTS: readonly FlopCount[] = ['causal', 'noRotaryKey', 'unmasked', 'expanded', 'absorbed'];

/** Unmasked prefill has no curve of its own, since it would lie on the decode step's. */
const CURVES = [
  ['causal', 'series-1'],
  ['noRotaryKey', 'series-3'],
  ['expanded', 'series-2'],
  ['absorbed', 'series-5'],
] as const;

/** To a tenth of a percent, since the counts lie close together. */
const fineRise = (t: T, rise: number): string =>
  `${rise < 0 ? '−' : '+'}${t.rounded(100 * Math.abs(rise))}%`;

export function kimiScene(
  t: T,
  model: Overview,
  { chosen, curve }: FlopCounts,
  controls: unknown,
): TemplateResult {
  const { original: from = 0, value: to = 0 } = model.knobs.heads ?? {};
  const { context } = chosen;
  const rises = Object.values(chosen.rises);
  const title = t('kimi.title', { from, to });
  const reported = { x: REPORTED.context, y: REPORTED.rise, label: t('kimi.reported', REPORTED) };
  const series = CURVES.map(([name, colour]) => ({
    label: t(`count.${name}`),
    colour,
    points: curve.map((point): Point => [point.context, point.rises[name]]),
  }));
  const [least, most] = [Math.min(...rises), Math.max(...rises)].map((rise) => riseText(t, rise));
  return html`<p class="answer" part="answer" role="status">
      ${t.rich('kimi.answer', { from, to, context, least, most })}
    </p>
    ${figure(t, {
      title,
      fileName: 'ropescope-kimi-heads',
      picture: (width) =>
        lineChart(t, {
          width,
          height: 360,
          description: title,
          x: { title: t('axis.context'), scale: 'log2', format: t.tokensShort },
          y: { title: t('axis.rise'), format: t.percent },
          series,
          rules: [{ x: context }],
          markers: to === REPORTED.heads ? [reported] : [],
        }),
      table: () => ({
        head: [t('axis.context'), ...series.map(({ label }) => label)],
        rows: curve.map((point) => [
          t.tokens(point.context),
          ...CURVES.map(([name]) => fineRise(t, point.rises[name])),
        ]),
      }),
    })}
    <div class="controls">${controls}</div>
    <div class="comparison">
      ${table(title, {
        head: [
          '',
          t('kimi.heads', { heads: from }),
          t('kimi.heads', { heads: to }),
          t('kimi.rise'),
        ],
        rows: COUNTS.map((name) => [
          t(`count.${name}`),
          t.flops(chosen.original[name]),
          t.flops(chosen.counts[name]),
          html`<b>${fineRise(t, chosen.rises[name])}</b>`,
        ]),
      })}
    </div>
    <p class="note">${t('kimi.report', REPORTED)}</p>
    <p class="note">${t('kimi.counts')}</p>`;
}
