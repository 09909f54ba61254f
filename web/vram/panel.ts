import type { Range, Runtime } from '../engine/deploy_types.js';
import type { vram } from '../messages/en/vram.js';
import type { Format } from '../messages/formats.js';
import type { Words } from '../messages/words.js';
import type { Colour } from '../ui/theme.js';
import type { VramState } from './element.js';
import { QUANTITIES, type Catalogue, type Quantity, type Speed, type Vram } from './types.js';

/** What each part of the widget draws from. */
export interface Panel {
  t: Words<typeof vram>;
  answer: Vram;
  runtime: Runtime;
  state: VramState;
  catalogue: Catalogue;
  change: (patch: Partial<VramState>) => void;
}

export const COLOURS: Record<Quantity, Colour> = {
  weights: 'weights',
  kv: 'kv-cache',
  state: 'state',
  compute: 'compute',
  overhead: 'overhead',
};

/** Those that this model and runtime have, in the order that they stack. */
export function quantitiesOf({ load }: Vram): Quantity[] {
  return QUANTITIES.filter((quantity) => load[quantity] > 0);
}

export function marked(text: string, estimated: boolean): string {
  return estimated ? `≈\u00a0${text}` : text;
}

export function bytesOf({ t, answer }: Panel, quantity: Quantity): string {
  return marked(t.bytes(answer.load[quantity]), answer.estimated[quantity]);
}

/** A sum is an estimate if any of its parts is. */
export function totalOf({ t, answer }: Panel, bytes: number): string {
  return marked(
    t.bytes(bytes),
    quantitiesOf(answer).some((quantity) => answer.estimated[quantity]),
  );
}

export function rangeText({ t }: Panel, { low, high }: Range, format: Format): string {
  const [from, to] = [format(low), format(high)];
  const unitOf = (text: string) => /\D*$/.exec(text)?.[0] ?? '';
  const sameUnit = unitOf(from) === unitOf(to);
  return t('range', { low: sameUnit ? from.replace(/\D*$/, '') : from, high: to });
}

/** To two figures, which is already more than a roofline knows. */
export function rateText(panel: Panel, { tokensPerSecond }: Speed): string {
  return rangeText(panel, tokensPerSecond, (rate) => panel.t.rounded(Number(rate.toPrecision(2))));
}

export function deviceName({ t, answer }: Panel): string {
  // "12 GB" must not break across lines.
  const name = answer.fit?.device.name.replace(' GB', '\u00a0GB') ?? '';
  const device = name === '' ? t('device.custom') : name;
  return answer.setup.gpus > 1 ? t('device.several', { device, gpus: answer.setup.gpus }) : device;
}
