import { html } from 'lit';

import { segmented } from '../../ui/controls/index.js';
import { SCENES } from '../element.js';
import type { Panel } from '../panel.js';
import { abfScene, thetaScene } from './bases.js';
import { notFreeScene, trainedLongScene } from './lengths.js';
import { deepseekKimiScene, halfScene } from './models.js';

const DRAW = {
  theta: thetaScene,
  abf: abfScene,
  'deepseek-kimi': deepseekKimiScene,
  half: halfScene,
  'trained-long': trainedLongScene,
  'not-free': notFreeScene,
};

export function scene(panel: Panel, name: (typeof SCENES)[number]): unknown {
  return DRAW[name](panel);
}

export function scenePicker({ t, view }: Panel): unknown {
  return html`${segmented({
    label: t('scenes'),
    hideLabel: true,
    value: view.state.story,
    options: SCENES.map((value) => ({ value, label: t(`scene.${value}`) })),
    hint: t('scenes.hint'),
    onChange(story) {
      view.change({ story });
    },
  })}`;
}
