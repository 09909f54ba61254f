export interface Axis {
  /** With its unit. A logarithmic axis adds that it is one. */
  title: string;
  /** Default linear, which starts at zero. `log2` ticks at powers of two, for tokens. */
  scale?: 'linear' | 'log' | 'log2';
  /** Default: all that is drawn. */
  domain?: readonly [number, number];
  format: (value: number) => string;
  ticks?: readonly number[];
  /** Linear ticks fall on round multiples of this: 2 ** 30 for GiB. `binary` suits tokens. */
  unit?: number | 'binary';
}

export const isLog = ({ scale = 'linear' }: Axis): boolean => scale !== 'linear';

/** `headroom` is the share of the span left free above the values, for labels. */
export function domainOf(axis: Axis, values: readonly number[], headroom = 0): [number, number] {
  if (axis.domain) return [...axis.domain];
  const usable = values.filter((value) => Number.isFinite(value) && (!isLog(axis) || value > 0));
  const most = usable.reduce((a, b) => Math.max(a, b), isLog(axis) ? (usable[0] ?? 1) : 0);
  const least = usable.reduce((a, b) => Math.min(a, b), isLog(axis) ? most : 0);
  if (most === least) return isLog(axis) ? [least / 2, most * 2] : [least, least + 1];
  if (!isLog(axis)) return [least, most + (most - least) * headroom];
  const margin = (most / least) ** headroom;
  return [least / Math.sqrt(margin), most * margin];
}

function thinned(ticks: readonly number[], most: number): number[] {
  const stride = Math.ceil(ticks.length / most);
  return ticks.filter((_, index) => index % stride === 0);
}

/** At most `most` round values within the domain. */
export function ticksOf(axis: Axis, [low, high]: [number, number], most: number): number[] {
  const within = (tick: number) =>
    tick >= low * (1 - 1e-9 * Math.sign(low)) && tick <= high * (1 + 1e-9);
  if (axis.ticks) return thinned(axis.ticks.filter(within), most);
  if (isLog(axis)) {
    const base = axis.scale === 'log2' ? 2 : 10;
    const powers: number[] = [];
    for (
      let power = Math.floor(Math.log(low) / Math.log(base));
      base ** power <= high * base;
      power++
    ) {
      powers.push(base ** power);
    }
    const fine = powers.flatMap((power) => [power, 2 * power, 5 * power]).filter(within);
    const sparse = base === 10 && powers.filter(within).length < 3;
    return thinned(sparse ? fine : powers.filter(within), most);
  }
  const { unit = 1 } = axis;
  const least = (high - low) / most;
  if (!(least > 0)) return [low];
  const [first, factors] =
    unit === 'binary'
      ? [2 ** Math.max(0, Math.floor(Math.log2(least))), [1, 2, 4]]
      : [unit * 10 ** Math.floor(Math.log10(least / unit)), [1, 2, 5, 10, 20]];
  const multiples = (step: number) =>
    Array.from({ length: most + 1 }, (_, index) =>
      Number(((Math.ceil(low / step) + index) * step).toPrecision(15)),
    ).filter(within);
  return (
    factors.map((factor) => multiples(factor * first)).find((ticks) => ticks.length <= most) ?? []
  );
}
