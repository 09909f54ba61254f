// The guided steps, and the buttons that run the training.
import { html, nothing } from 'lit';

import { lessonRecipe, LESSONS, TOUR, type Scene } from './lessons.js';
import { CHANCE, TRAINING_TOKENS } from './limits.js';
import type { LabWords } from './names.js';
import type { Workbench } from './workbench.js';

/** A question until its run is measured, and then the answer. */
function sentence(t: LabWords, bench: Workbench, scene: Scene, seed: number): unknown {
  const { length, skill, expected } = LESSONS[scene];
  const accuracy = bench.accuracy(lessonRecipe(scene, seed), length)?.[skill];
  const values = { length, trained: TRAINING_TOKENS, chance: CHANCE, accuracy, seed };
  if (accuracy === undefined) return t.rich(`${scene}.question`, values);
  const holds = accuracy >= expected[0] && accuracy <= expected[1];
  return t.rich(holds ? `${scene}.answer` : 'unusual', values);
}

export function sceneAnswer(t: LabWords, bench: Workbench, scene: Scene, seed: number): unknown {
  return html`<p class="answer" part="answer" role="status">${sentence(t, bench, scene, seed)}</p>`;
}

export function tour(
  t: LabWords,
  bench: Workbench,
  options: { seed: number; current: Scene | undefined; onChoose: (scene: Scene) => void },
): unknown {
  const step = (scene: Scene, index: number) =>
    html`<li>
      <button
        type="button"
        aria-current=${scene === options.current ? 'step' : nothing}
        @click=${() => {
          options.onChoose(scene);
        }}
      >
        <span class="ordinal">${index + 1}</span>
        <span>${sentence(t, bench, scene, options.seed)}</span>
      </button>
    </li>`;
  return html`<ol class="tour" part="answer" aria-label=${t('steps')}>
    ${TOUR.map(step)}
  </ol>`;
}

export function transport(
  t: LabWords,
  bench: Workbench,
  actions: { onReset: () => void; onAnotherSeed: () => void },
): unknown {
  const { status } = bench;
  const { steps, totalSteps, computeMs } = bench.progress;
  const onMain = () => {
    if (status === 'done') bench.reset();
    if (status === 'training') bench.pause();
    else bench.run();
  };
  return html`<div class="row transport">
      <button type="button" class=${status === 'done' ? '' : 'primary'} @click=${onMain}>
        ${t(`action.${status}`)}
      </button>
      <button type="button" @click=${actions.onAnotherSeed}>${t('action.seed')}</button>
      <button type="button" @click=${actions.onReset}>${t('action.reset')}</button>
      <div class="progress">
        <progress aria-label=${t('progress')} max=${totalSteps} value=${steps}></progress>
        <small role="status" class=${status === 'failed' ? 'ink-bad' : ''}>
          ${t(`status.${status}`, { steps, totalSteps, seconds: computeMs / 1000 })}
        </small>
      </div>
    </div>`;
}
