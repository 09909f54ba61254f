// The answers of src/api/explorer_queries.cpp.
import type { Args } from '../engine/types.js';

export const KNOB_GROUPS = {
  stack: ['layers', 'width', 'fullEvery', 'window', 'denseLayers'],
  attention: [
    'heads',
    'kvHeads',
    'headDim',
    'latentDim',
    'unrotatedDim',
    'rotaryKeyDim',
    'rotatedShare',
    'theta',
  ],
  feedForward: ['mlpWidth', 'experts', 'activeExperts', 'expertWidth'],
  embeddings: ['vocabulary', 'tied'],
} as const;
export type Knob = (typeof KNOB_GROUPS)[keyof typeof KNOB_GROUPS][number];

/** The newest change is last: of two that clash, it is the one that gives way. */
export type Changes = Readonly<Partial<Record<Knob, number>>>;

export type Variant = 'mha' | 'gqa' | 'mqa' | 'mla';

/** What every query but `explorer.controls` takes. */
export interface Edit {
  readonly changes: Changes;
  readonly whatIf?: Variant | undefined;
}

/** For one sequence, with a 16-bit cache. */
export interface Figures {
  params: number;
  activeParams: number;
  cacheBytesPerToken: number;
  cacheBytes: number;
  stateElements: number;
  prefillFlops: number;

  decodeFlops: number;
  absorbedFlops: number;
}

/** Each figure's change as a share of the original's; absent where that is 0. */
export type Rises = Partial<Figures>;

export type Mixer =
  | 'full'
  | 'sliding'
  | 'chunked'
  | 'latent'
  | 'sparse'
  | 'compressed'
  | 'cross'
  | 'linear'
  | 'mamba'
  | 'convolution';
export type Part = Mixer | 'embeddings' | 'mlp' | 'experts' | 'shared' | 'head' | 'norms' | 'other';

export interface KnobState {
  value?: number;
  original?: number;
  key?: string;
  stops: number[];
}

export interface Problem {
  knob: Knob;
  code: string;
  args: Args;
  /** The family refused the config, so the code is an error's. */
  fromFamily: boolean;
}

export interface Overview {
  family: string;
  estimate: boolean;
  estimated: string[];
  declaredContext?: number;
  variant?: Variant;
  whatIf: boolean;
  figures: Figures;
  original: Figures;
  rises: Rises;
  components: { name: Part; figures: Figures }[];
  knobs: Partial<Record<Knob, KnobState>>;
  problems: Problem[];
  editedKeys: string[];
  diagram: Diagram;
}

export interface VariantRow {
  variant: Variant;
  whatIf: boolean;
  queryHeads: number;
  kvHeads?: number;
  latentDims?: number;
  rotaryKeyDims?: number;
  figures: Figures;
}

export interface TensorRow {
  name: string;
  shape: number[];
  copies: number;
  params: number;
  activeParams: number;
}

export interface CurvePoint {
  context: number;
  figures: Figures;
}

export type FlopCount = 'causal' | 'noRotaryKey' | 'unmasked' | 'expanded' | 'absorbed';
type CountedPoint = { context: number } & Record<
  'counts' | 'original' | 'rises',
  Record<FlopCount, number>
>;

export interface FlopCounts {
  chosen: CountedPoint;
  curve: CountedPoint[];
}

export interface LayerKind {
  mixer: Mixer | 'none';
  feedForward: 'mlp' | 'experts' | 'none';
  repeats: number;
}

export interface Diagram {
  width: number;
  kinds: LayerKind[];
  kindOfLayer: number[];
  layer: number;
  wiring: 'sequential' | 'parallel' | 'parallelMixers' | 'parallelMlps';
  input: Block[];
  blocks: Block[];
  output: Block[];
}

export interface Tensor {
  name: string;
  role:
    | 'query'
    | 'key'
    | 'value'
    | 'qkv'
    | 'out'
    | 'latentDown'
    | 'latentUp'
    | 'mlpIn'
    | 'mlpDown'
    | 'router'
    | 'matrix'
    | 'convolution'
    | 'gain'
    | 'bias'
    | 'other';
  shape: number[];
  routed: boolean;
}

export interface Rope {
  theta: number;
  rotatedDims: number;
  headDims: number;
  scaled: boolean;
}

interface AnyBlock {
  name: string;
  mixer: Mixer | 'none';
  params: number;
  activeParams: number;
  cacheBytesPerToken: number;
  stateElements: number;
  rope?: Rope;
  tensors: Tensor[];
}

interface Heads {
  queryHeads: number;
  headDim: number;
  windowTokens?: number;
  sparsity?: { topEntries: number; ownIndexer: boolean };
  outputGate?: boolean;
}

interface FeedForward {
  innerWidth: number;
  activation: string;
  gated: boolean;
}

interface Details {
  norm: { kind: string; place: 'before' | 'after' | 'afterSum' };
  attention: Heads & {
    kvHeads: number;
    qkNorm: boolean;
    sharesCache: boolean;
    sinks: boolean;
    alibi: boolean;
  };
  latent: Heads & { latentDims: number; rotaryKeyDims: number };
  compressed: Heads & { tokensPerEntry?: number };
  recurrent: { mechanism: string; recurrentElements: number; convKernel: number };
  mlp: FeedForward;
  experts: FeedForward & { experts: number; activeExperts: number; sharedWidth?: number };
  embedding: { ofTokens: boolean; rows: number; width: number };
  head: { tied: boolean; rows: number; width: number };
  extra: object;
}

export type Block<Type extends keyof Details = keyof Details> = {
  [Each in Type]: AnyBlock & { type: Each } & Details[Each];
}[Type];
