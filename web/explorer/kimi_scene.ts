// What doubling Kimi K2's heads would cost, counted four ways, beside the figure in its report.
import { html, type TemplateResult } from 'lit';

import { figure, lineChart, type Point } from '../charts/index.js';
import { table } from '../ui/controls/index.js';
import type { CurvePoint, Overview } from './types.js';
import { riseText, type T } from './words.js';

/** Kimi K2 technical report, arXiv:2507.20534, section 2.3. */
export const REPORTED = { heads: 128, context: 131_072, rise: 0.83 };

const COUNTS = [
  ['prefillFlops', 'series-1'],
  ['unmaskedFlops', 'series-3'],
  ['decodeFlops', 'series-2'],
  ['absorbedFlops', 'series-5'],
] as const;

export function kimiScene(
  t: T,
  model: Overview,
  curve: readonly CurvePoint[],
  context: number,
  controls: unknown,
): TemplateResult {
  const { original: from = 0, value: to = 0 } = model.knobs.heads ?? {};
  const rises = COUNTS.map(([name]) => model.rises[name] ?? 0);
  const title = t('kimi.title', { from, to });
  const reported = { x: REPORTED.context, y: REPORTED.rise, label: t('kimi.reported', REPORTED) };
  const series = COUNTS.map(([name, colour]) => ({
    label: t(`count.${name}`),
    colour,
    points: curve.map((point): Point => [point.context, point.rises[name] ?? 0]),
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
          ...COUNTS.map(([name]) => riseText(t, point.rises[name] ?? 0)),
        ]),
      }),
    })}
    <div class="controls">${controls}</div>
    ${table(title, {
      head: [
        t('kimi.count'),
        t('kimi.heads', { heads: from }),
        t('kimi.heads', { heads: to }),
        t('kimi.rise'),
      ],
      rows: COUNTS.map(([name]) => [
        t(`count.${name}`),
        t.flops(model.original[name]),
        t.flops(model.figures[name]),
        html`<b>${riseText(t, model.rises[name] ?? 0)}</b>`,
      ]),
    })}
    <p class="note">${t('kimi.report', REPORTED)}</p>
    <p class="note">${t('kimi.counts')}</p>`;
}
