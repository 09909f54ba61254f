// Scenes that set models side by side.
import { html } from 'lit';

import { table } from '../../ui/controls/index.js';
import type { Panel } from '../panel.js';
import { headsFigure } from '../pictures/head.js';
import { aside, plainHead, point } from '../pictures/parts.js';
import { wavelengthsFigure } from '../pictures/wavelengths.js';
import { questions } from '../queries.js';
import { CAST, castMember } from './cast.js';

function modelOf({ core }: Panel, id: string) {
  const { name, text, ask } = castMember(core, id);
  const data = ask.pairs({});
  const usual = questions(core, plainHead(data.theta)).pairs({}).slowestWavelength;
  return { ...data, name, usual, rope: core.analyze(text).rope };
}

export function deepseekKimiScene(panel: Panel): unknown {
  const { t } = panel;
  const [deepseek, kimi] = [modelOf(panel, CAST.deepseek), modelOf(panel, CAST.kimi)];
  const row = (label: string, cell: (model: typeof kimi) => string) => [
    label,
    cell(deepseek),
    cell(kimi),
  ];
  const blended = ({ pairs }: typeof kimi) => pairs.filter(({ band }) => band === 'blended').length;
  return html`
    ${point(t.rich('deepseek-kimi.point', { trained: deepseek.trainedContext }))}
    <div class="columns">
      ${[deepseek, kimi].map((model) => wavelengthsFigure(t, model, { title: model.name }))}
    </div>
    <div class="figures">
      ${table(t('scene.deepseek-kimi'), {
        head: ['', deepseek.name, kimi.name],
        rows: [
          row('θ', ({ theta }) => t.number(theta)),
          row(t('deepseek-kimi.factor'), ({ rope }) => t.times(rope.scaling?.factor ?? 1)),
          row(t('deepseek-kimi.declared'), ({ rope }) => t.tokens(rope.declaredContext)),
          row(t('deepseek-kimi.blended'), (model) => t.number(blended(model))),
          row(t('deepseek-kimi.unscaled'), (model) => t.tokens(model.slowestUnscaledWavelength)),
          row(t('deepseek-kimi.scaled'), (model) => t.tokens(model.slowestWavelength)),
        ],
      })}
    </div>
    ${aside(t('deepseek-kimi.dims', { dims: deepseek.rotatedDims, first: deepseek.usual, second: kimi.usual }))}
    ${aside(t.rich('deepseek-kimi.length', { declared: deepseek.rope.declaredContext }))}
  `;
}

export function halfScene(panel: Panel): unknown {
  const { t } = panel;
  const glm = modelOf(panel, CAST.glm);
  const heads = [modelOf(panel, CAST.qwen), glm, modelOf(panel, CAST.deepseek)];
  return [
    point(t.rich('half.point')),
    headsFigure(
      t,
      heads.map(({ name, headDims, rotatedDims }) => ({ name, headDims, rotatedDims })),
    ),
    aside(
      t('half.wavelength', {
        dims: glm.rotatedDims,
        wavelength: glm.slowestWavelength,
        usual: glm.usual,
      }),
    ),
    aside(t('half.flops')),
  ];
}
