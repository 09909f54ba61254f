import type { DeployOptions, Deployment, Memory } from './deploy_types.js';
import type { Extension, Plan, Rope } from './rope_types.js';

export type Args = Record<string, string | number>;

export interface Options extends DeployOptions {
  /** Tokens in one sequence. Default: the declared context, or 4,096 if there is none. */
  context?: number;
  /** Values by dotted config key, such as `text_config.sliding_window`. A null deletes the key. */
  overrides?: Record<string, unknown>;
  /** Keys to set to null. A null `sliding_window` is no window; an absent one is the default. */
  nullKeys?: string[];
}

export interface Tensor {
  /** As transformers names it, with `*` for a layer's or an expert's index. */
  name: string;
  shape: number[];
  copies: number;
}

/** Where a value that the figures depend on came from. */
export interface Source {
  /** Dotted, as `overrides` takes it. */
  key: string;
  value: number | string | boolean;
  origin: 'config' | 'default' | 'derived' | 'override';
}

export interface Model {
  /** The text model's `model_type`. */
  family: string;
  /**
   * `estimate`: an unknown family, read as the nearest known shape.
   * `partial`: a fragment, which has no parameters, `memory` or `compute`.
   */
  support: 'exact' | 'estimate' | 'partial';
  /** Paths of report fields that are not confirmed, such as `memory.kvBytes`. */
  estimated: string[];
  /** The text decoder, embeddings and output head; tied once; no towers, no multi-token head. */
  params: number;
  /** Less the experts that a token does not select. */
  activeParams: number;
  /** Sums to `params`. */
  tensors: Tensor[];
  sources: Source[];
}

/** For one sequence. A multiply-add is 2 FLOPs. */
export interface Compute {
  /** Every weight matrix that one token passes, the output head included. */
  matmulFlopsPerToken: number;
  /** One query against one key, over all layers, unmasked, with latent attention expanded. */
  attentionFlopsPerPair: number;
  /** The whole context, with the causal mask and windows: the sum of the next two. */
  prefillFlops: number;
  prefillMatmulFlops: number;
  prefillAttentionFlops: number;
  /** The step that adds the context's last token. */
  decodeFlopsPerToken: number;
}

export interface Finding {
  code: string;
  severity: 'error' | 'warning' | 'info';
  args: Args;
  /** In English. */
  message: string;
}

export interface Report {
  /** The tokens that the figures are for. */
  context: number;
  model: Model;
  rope: Rope;
  memory?: Memory;
  deployment?: Deployment;
  compute?: Compute;
  /** Errors first, then warnings. */
  findings: Finding[];
}

/** Both methods return plain data. They throw ConfigError for bad input, and stay usable. */
export interface Engine {
  analyze(configText: string, options?: Options): Report;
  extend(configText: string, plan: Plan): Extension;
}
