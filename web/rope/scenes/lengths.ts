// Scenes about what a long context takes.
import { html } from 'lit';

import { barChart, figure, stackedBar, type Part } from '../../charts/index.js';
import type { Colour } from '../../ui/theme.js';
import type { Panel } from '../panel.js';
import { aside, point } from '../pictures/parts.js';
import { CAST, castMember } from './cast.js';

const LONG_TOKENS = 131_072;
const CONTEXTS = [4096, 32_768, LONG_TOKENS] as const;

export function trainedLongScene({ t, core }: Panel): unknown {
  const llama = castMember(core, CAST.llama).ask.pairs({ context: LONG_TOKENS });
  const qwen = castMember(core, CAST.qwen).ask.pairs({});
  const span = (
    name: 'first' | 'longer' | 'scaled',
    from: number,
    to: number,
    colour: Colour,
  ): Part => ({
    label: t(`trained-long.${name}`),
    value: to - from,
    text: t('trained-long.to', { tokens: to }),
    colour,
    estimated: name === 'scaled',
  });
  const route = (title: string, caption: string, parts: Part[]) =>
    figure(t, {
      title,
      caption,
      fileName: 'rope-trained-long',
      picture: (width) => stackedBar({ width, description: caption, parts }),
      table: () => ({
        head: ['', t('limits.tokens')],
        rows: parts.map(({ label, text }) => [label, text]),
      }),
    });
  return html`
    ${point(t.rich('trained-long.point', { tokens: LONG_TOKENS }))}
    ${route(t('trained-long.llama'), t('trained-long.llama.how'), [
      span('first', 0, llama.trainedContext, 'baseline'),
      span('longer', llama.trainedContext, LONG_TOKENS, 'kept'),
    ])}
    ${route(t('trained-long.qwen'), t('trained-long.qwen.how'), [
      span('first', 0, qwen.trainedContext, 'baseline'),
      span('scaled', qwen.trainedContext, LONG_TOKENS, 'stretched'),
    ])}
    ${aside(t.rich('trained-long.no-proof'))}
    ${aside(
      t('trained-long.no-guarantee', {
        wavelength: llama.slowestUnscaledWavelength,
      }),
    )}
  `;
}

export function notFreeScene({ t, core }: Panel): unknown {
  const { text, ask } = castMember(core, CAST.qwen);
  const costAt = (context: number) => ({
    context,
    kvBytes: core.analyze(text, { context, cacheType: 'f16' }).memory?.kvBytes ?? 0,
    ...ask.prefill({ context }),
  });
  const [short, usual, long] = [costAt(CONTEXTS[0]), costAt(CONTEXTS[1]), costAt(CONTEXTS[2])];
  const bars = (
    title: string,
    name: 'kvBytes' | 'attentionFlops',
    colour: Colour,
    format: (value: number) => string,
  ) => {
    const parts = [short, usual, long].map((cost) => ({
      label: t('tokens', { tokens: cost.context }),
      value: cost[name],
      text: format(cost[name]),
      colour,
    }));
    return figure(t, {
      title,
      fileName: 'rope-not-free',
      picture: (width) => barChart({ width, description: title, bars: parts }),
      table: () => ({ head: ['', title], rows: parts.map((part) => [part.label, part.text]) }),
    });
  };
  return html`
    ${point(
      t.rich('not-free.point', {
        from: usual.context,
        to: long.context,
        cache: long.kvBytes / usual.kvBytes,
        work: long.attentionFlops / usual.attentionFlops,
      }),
    )}
    <div class="columns">
      ${bars(t('not-free.cache'), 'kvBytes', 'kv-cache', t.gib)}
      ${bars(t('not-free.work'), 'attentionFlops', 'attention', t.flops)}
    </div>
    <p>${t.rich('not-free.share', { from: usual.attentionShare, to: long.attentionShare, total: long.flops / usual.flops })}</p>
    ${aside(t('not-free.yarn', { tokens: long.context, declared: core.analyze(text).rope.declaredContext }))}
  `;
}
