import { css, unsafeCSS } from 'lit';

// Light, then dark. Each has a contrast of 4.5:1 on its paper, so it may colour text too.
const HUES = {
  blue: ['#2a62b8', '#85b1f7'],
  orange: ['#b04f06', '#f5a65b'],
  violet: ['#7a48b8', '#c4a3f5'],
  teal: ['#087367', '#56cbb8'],
  magenta: ['#b0317a', '#f291c4'],
  green: ['#22733a', '#74cf8d'],
  ochre: ['#826200', '#e2c15f'],
  red: ['#c02626', '#ff8f85'],
  grey: ['#626a75', '#a0a8b4'],
} as const;

/** Colours by meaning. A host overrides one with `--ropescope-<name>`. */
const COLOURS = {
  accent: HUES.blue,
  muted: ['#59606b', '#aab1bc'],
  baseline: HUES.grey,
  good: HUES.green,
  warning: HUES.ochre,
  bad: HUES.red,
  // Quantities.
  weights: HUES.blue,
  'kv-cache': HUES.orange,
  state: HUES.violet,
  compute: HUES.teal,
  attention: HUES.magenta,
  overhead: HUES.grey,
  // RoPE.
  query: HUES.blue,
  key: HUES.orange,
  value: HUES.green,
  rope: HUES.violet,
  kept: HUES.teal,
  blended: HUES.ochre,
  stretched: HUES.violet,
  // Kinds of layer and block.
  full: HUES.magenta,
  sliding: HUES.teal,
  latent: HUES.orange,
  linear: HUES.violet,
  mamba: HUES.green,
  convolution: HUES.ochre,
  mlp: HUES.grey,
  experts: HUES.blue,
  embedding: HUES.ochre,
  // Models, methods or runs side by side.
  'series-1': HUES.blue,
  'series-2': HUES.orange,
  'series-3': HUES.teal,
  'series-4': HUES.magenta,
  'series-5': HUES.violet,
  'series-6': HUES.ochre,
} as const;

export type Colour = keyof typeof COLOURS;

const SURFACES = {
  paper: ['#ffffff', '#15171c'],
  surface: ['#1b2a410a', '#ffffff0d'],
  rule: ['#1b2a4124', '#ffffff29'],
  edge: ['#878e99', '#767e8b'],
} as const;

/** The class that sets `color`, which marks take as `currentColor`. In CSS, use `var(--<name>)`. */
export function ink(colour: Colour): string {
  return `ink-${colour}`;
}

const properties = (scheme: 0 | 1) =>
  unsafeCSS(
    Object.entries({ ...COLOURS, ...SURFACES })
      .map(([name, values]) => `--${name}:var(--ropescope-${name},${values[scheme]});`)
      .join(''),
  );

const inks = Object.keys(COLOURS).map((name) => `.frame .ink-${name}{color:var(--${name})}`);

export const theme = [
  css`
    .frame {
      ${properties(0)}
      --mono: var(--ropescope-mono, ui-monospace, SFMono-Regular, Menlo, Consolas, 'Liberation Mono', monospace);
      color-scheme: light;
    }
    .frame.dark {
      ${properties(1)}
      color-scheme: dark;
    }
  `,
  unsafeCSS(inks.join('')),
];
