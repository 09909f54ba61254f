import type { Report } from '../../engine/types.js';
import { slider } from '../../ui/controls/index.js';
import { MAX_TOKENS } from '../../ui/fields.js';
import type { Panel } from '../panel.js';

/** The target on show until the user picks one. */
export function usualTarget({ rope }: Report, trainedTokens: number): number {
  const doubled = rope.scaling ? 2 * rope.declaredContext : 0;
  return Math.min(Math.max(doubled, (rope.scaling ? 2 : 4) * trainedTokens), MAX_TOKENS);
}

export function targetSlider(
  { t, view, report }: Panel,
  value: number,
  trainedTokens: number,
): unknown {
  const { declaredContext } = report.rope;
  return slider(t, {
    label: t('plan.target'),
    value,
    scale: 'tokens',
    min: Math.ceil(trainedTokens * 1.25),
    max: Math.min(Math.max(32 * trainedTokens, 8 * declaredContext), MAX_TOKENS),
    landmarks: [declaredContext],
    typedMin: 2,
    typedMax: MAX_TOKENS,
    onInput(targetContext) {
      view.change({ targetContext });
    },
  });
}
