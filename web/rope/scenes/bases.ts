// Scenes about the base θ.
import { html } from 'lit';

import { figure, lineChart } from '../../charts/index.js';
import { table } from '../../ui/controls/index.js';
import type { Panel } from '../panel.js';
import {
  ARTICLE_THETAS,
  aside,
  pairAxis,
  plainHead,
  point,
  thetaSlider,
} from '../pictures/parts.js';
import { scoreFigure } from '../pictures/score.js';
import {
  wavelengthAxis,
  wavelengthPoints,
  wavelengthsFigure,
  wrapCount,
} from '../pictures/wavelengths.js';
import { questions } from '../queries.js';
import { CAST, castMember } from './cast.js';

const FIRST_THETA = 10_000;
const QWEN_TOKENS = 32_768;
const PARAGRAPH_TOKENS = 128;

export function thetaScene(panel: Panel): unknown {
  const { t, core, view } = panel;
  const ask = questions(core, plainHead(FIRST_THETA));
  const theta = view.state.theta ?? FIRST_THETA;
  const data = ask.pairs({ theta, context: QWEN_TOKENS });
  const row = (base: number) => {
    const choose = () => {
      view.change({ theta: base });
    };
    return [
      html`<button type="button" aria-pressed=${base === theta} @click=${choose}>${t.number(base)}</button>`,
      t.tokens(ask.pairs({ theta: base }).slowestWavelength),
    ];
  };
  const qwen = castMember(core, CAST.qwen).ask.pairs({ context: QWEN_TOKENS });
  return html`
    ${point(t.rich('theta.point', { theta, wavelength: data.slowestWavelength }))}
    <div class="columns">
      ${wavelengthsFigure(t, data)}
      <div>
        <div class="controls">${thetaSlider(panel, { label: t('theta'), value: theta })}</div>
        ${table(t('theta.table'), { head: ['θ', t('theta.table')], rows: ARTICLE_THETAS.map(row) })}
      </div>
    </div>
    ${aside(t('theta.fast-wrap', { wrapping: wrapCount(qwen), pairs: qwen.pairs.length, context: QWEN_TOKENS }))}
  `;
}

export function abfScene({ t, core }: Panel): unknown {
  const { ask } = castMember(core, CAST.qwen);
  const at = (theta: number | undefined) => {
    const pairs = ask.pairs({ theta, context: QWEN_TOKENS });
    return {
      pairs,
      label: t('theta.is', { theta: pairs.theta }),
      near: wrapCount(ask.pairs({ theta, context: PARAGRAPH_TOKENS })),
      ...ask.scores({ theta, context: PARAGRAPH_TOKENS }),
    };
  };
  const [before, after] = [at(FIRST_THETA), at(undefined)];
  const growth = after.pairs.slowestWavelength / before.pairs.slowestWavelength;
  const gain = t('abf.point', { from: FIRST_THETA, to: after.pairs.theta, growth });
  return html`
    ${point(t.rich('abf.point', { from: FIRST_THETA, to: after.pairs.theta, growth }))}
    <div class="columns">
      ${figure(t, {
        title: t('abf.gain'),
        fileName: 'rope-abf',
        picture: (width) =>
          lineChart(t, {
            width,
            height: width < 480 ? 290 : 330,
            description: gain,
            x: pairAxis(t, after.pairs.pairs.length),
            y: wavelengthAxis(t, after.pairs.slowestWavelength),
            series: [
              {
                label: after.label,
                colour: 'accent',
                shape: 'dots',
                points: wavelengthPoints(after.pairs),
              },
              {
                label: before.label,
                colour: 'baseline',
                shape: 'dots',
                points: wavelengthPoints(before.pairs),
              },
            ],
          }),
        table: () => ({
          head: [t('pair'), before.label, after.label],
          rows: after.pairs.pairs.map(({ wavelength }, pair) => [
            pair,
            t.number(before.pairs.pairs[pair]?.wavelength ?? 0),
            t.number(wavelength),
          ]),
        }),
      })}
      ${scoreFigure(t, before, after, t('abf.loss'))}
    </div>
    <p>${t.rich('abf.price', { tokens: PARAGRAPH_TOKENS, before: before.near, after: after.near })}</p>
  `;
}
