import { nothing } from 'lit';

import {
  figure,
  lineChart,
  stackedBar,
  type Axis,
  type Marker,
  type Rule,
  type Series,
} from '../charts/index.js';
import { sentences } from '../messages/words.js';
import {
  bytesOf,
  COLOURS,
  deviceName,
  marked,
  quantitiesOf,
  totalOf,
  type Panel,
} from './panel.js';
import { GIB } from './request.js';
import type { CurvePoint, Load, Quantity } from './types.js';

const PICKED_STEP_TOKENS = 1024;
const SLIVER_SHARE = 0.045;
const TABLE_STRIDE = 4;

const tableRows = ({ answer }: Panel) =>
  answer.curve.filter((_, index) => index > 0 && index % TABLE_STRIDE === 0);

function contextAxis({ t, answer }: Panel): Axis {
  const end = answer.curve.at(-1)?.context ?? 1;
  return { title: t('axis.context'), format: t.tokensShort, unit: 'binary', domain: [0, end] };
}

function picker({ change }: Panel) {
  return (tokens: number) => {
    change({ context: Math.max(1, Math.round(tokens / PICKED_STEP_TOKENS)) * PICKED_STEP_TOKENS });
  };
}

function beyondDeclared({ t, answer }: Panel) {
  const [declared, end] = [answer.declaredContext, answer.curve.at(-1)?.context ?? 0];
  if (declared === undefined || declared >= end) return [];
  return [{ x: [declared, end] as const, label: t('chart.beyond') }];
}

export function barFigure(panel: Panel): unknown {
  const { t, answer } = panel;
  const { fit, load } = answer;
  const parts = quantitiesOf(answer).map((quantity) => ({
    label: t(`quantity.${quantity}`),
    value: load[quantity],
    text: bytesOf(panel, quantity),
    colour: COLOURS[quantity],
    estimated: answer.estimated[quantity],
  }));
  const total = totalOf(panel, load.used);
  const title = t(answer.setup.gpus > 1 ? 'bar.several' : 'bar.title', { total });
  const limit = fit && { value: fit.limit, label: t('chart.limit', { bytes: fit.limit }) };
  return figure(t, {
    title,
    fileName: 'memory',
    picture: (width) => stackedBar({ width, description: title, parts, limit }),
    caption: answer.hostBytes > 0 ? t('bar.host', { bytes: answer.hostBytes }) : undefined,
    table: () => ({
      head: ['', t('column.size'), t('column.bytes')],
      rows: [
        ...parts.map(({ label, text, value }) => [label, text, t.number(value)]),
        [t('quantity.total'), total, t.number(load.used)],
        ...(fit ? [[deviceName(panel), t.bytes(fit.limit), t.number(fit.limit)]] : []),
      ],
    }),
  });
}

function crossoverSentence({ t, answer }: Panel): string {
  const { crossover } = answer;
  if (crossover === undefined) return answer.memory.kvBytes > 0 ? t('memory.flat') : '';
  return t('memory.crossover', { tokens: crossover });
}

// The driver's part is too thin to draw apart from the buffers, and a sliver has no room for a label.
function memorySeries({ t, answer }: Panel): Series[] {
  const { curve, fit, estimated } = answer;
  const last = curve.at(-1)?.load;
  const bands: [string, Quantity, (load: Load) => number][] = [
    [t('quantity.weights'), 'weights', (load) => load.weights],
    [t('chart.runtime'), 'compute', (load) => load.compute + load.overhead],
    [t('quantity.state'), 'state', (load) => load.state],
    [t('quantity.kv'), 'kv', (load) => load.kv],
  ];
  const tallest = Math.max(last?.used ?? 0, fit?.limit ?? 0);
  return bands
    .filter(([, , bytes]) => last && bytes(last) > 0)
    .map(([label, quantity, bytes]) => {
      const sliver = fit && last && bytes(last) < SLIVER_SHARE * tallest;
      return {
        label: sliver && quantity !== 'kv' && quantity !== 'weights' ? undefined : label,
        colour: COLOURS[quantity],
        shape: fit ? 'area' : 'line',
        dashed: estimated[quantity],
        points: curve.map((point) => [point.context, bytes(point.load)] as const),
      };
    });
}

// With a device the parts pile up against its limit. Without one they stand apart, so that the
// cache can be seen to cross the weights.
export function memoryFigure(panel: Panel): unknown {
  const { t, answer } = panel;
  const { fit, curve, load, crossover } = answer;
  const quantities = quantitiesOf(answer);
  const series = memorySeries(panel);

  const { context } = answer.setup;
  const chosen = fit ? totalOf(panel, load.used) : bytesOf(panel, 'kv');
  const markers: Marker[] = [];
  if (fit || load.kv > 0) markers.push({ x: context, y: fit ? load.used : load.kv, label: chosen });
  const rules: Rule[] = [];
  const end = curve.at(-1)?.context ?? 0;
  if (crossover !== undefined && crossover <= end) {
    const label = t('chart.crossover', { tokens: crossover });
    if (fit) rules.push({ x: crossover, label: t('chart.crossover.short'), colour: 'kv-cache' });
    else markers.push({ x: crossover, y: load.weights, label, colour: 'kv-cache' });
  }
  const y: Axis = { title: t('axis.memory'), format: t.bytesShort, unit: GIB };
  if (fit) {
    rules.push({
      y: fit.limit,
      label: t('chart.limit', { bytes: fit.limit }),
      colour: 'bad',
      solid: true,
    });
    if (fit.maxContext)
      markers.push({
        x: fit.maxContext,
        y: fit.limit,
        colour: 'bad',
        label: t('chart.full', { tokens: fit.maxContext }),
      });
    const top = Math.max(fit.limit, curve.at(-1)?.load.used ?? 0);
    y.domain = [0, 1.1 * Math.min(top, Math.max(2 * fit.limit, 1.2 * load.used))];
  }

  const title = t(answer.setup.gpus > 1 ? 'memory.several' : 'memory.title');
  return figure(t, {
    title,
    fileName: 'memory-by-context',
    picture: (width) =>
      lineChart(t, {
        width,
        description: `${title}. ${crossoverSentence(panel)}`,
        x: contextAxis(panel),
        y,
        series,
        stacked: fit !== undefined,
        markers,
        rules,
        bands: beyondDeclared(panel),
        onPick: picker(panel),
      }),
    caption: crossoverSentence(panel),
    table: () => ({
      head: [
        t('axis.context'),
        ...quantities.map((quantity) => t(`quantity.${quantity}`)),
        t('quantity.total'),
      ],
      rows: tableRows(panel).map((point) => [
        t.tokens(point.context),
        ...quantities.map((quantity) =>
          marked(t.bytes(point.load[quantity]), answer.estimated[quantity]),
        ),
        totalOf(panel, point.load.used),
      ]),
    }),
  });
}

export function prefillFigure(panel: Panel, caption: unknown = nothing): unknown {
  const { t, answer } = panel;
  const { prefill, curve } = answer;
  const area = (
    label: string,
    colour: 'compute' | 'attention',
    value: (point: CurvePoint) => number,
  ) => ({
    label,
    colour,
    shape: 'area' as const,
    points: curve.map((point) => [point.context, value(point)] as const),
  });
  const series = [area(t('prefill.matmul'), 'compute', (point) => point.matmulFlops)];
  if (prefill.attentionFlops > 0)
    series.push(area(t('prefill.attention'), 'attention', (point) => point.attentionFlops));
  const label = t('prefill.marker', { share: prefill.attentionShare });
  return figure(t, {
    title: t('prefill.title'),
    fileName: 'prefill',
    picture: (width) =>
      lineChart(t, {
        width,
        height: 250,
        description: t('prefill.description'),
        x: contextAxis(panel),
        y: { title: t('axis.flops'), format: (flops) => (flops === 0 ? '0' : t.flops(flops)) },
        series,
        stacked: true,
        markers: [{ x: answer.setup.context, y: prefill.flops, label }],
        onPick: picker(panel),
      }),
    caption: sentences(t, caption, prefill.attentionFlops > 0 ? t('prefill.description') : nothing),
    table: () => ({
      head: [t('axis.context'), t('prefill.matmul'), t('prefill.attention'), t('column.share')],
      rows: tableRows(panel).map((point) => [
        t.tokens(point.context),
        t.flops(point.matmulFlops),
        t.flops(point.attentionFlops),
        t.percent(point.attentionShare),
      ]),
    }),
  });
}
