/** One distinct RoPE setting among a model's layers, at the context asked for. */
export interface RopeTable {
  /** Radians a position for each pair, after scaling. 0 for a pair that never turns. */
  invFreq: number[];
  /** What multiplies cos and sin. */
  attentionFactor: number;
  /** What multiplies the scores besides (DeepSeek's `mscale_all_dim`); else 1. */
  softmaxScaleFactor: number;
  /** In tokens, among the pairs that turn. */
  slowestWavelength: number;
  /** The base, before any scaling. */
  theta: number;
  /** How many layers rotate this way; 0 if only a multi-token head does. */
  layers: number;
  /** The widest window or chunk among those layers, in tokens; absent if any sees the whole context. */
  window?: number;
}

export interface Rope {
  /** The longest context that the config vouches for, in tokens; 0 if it gives none. */
  declaredContext: number;
  /** Present if the context is an extended one, that is, if a sound block stretches positions. */
  scaling?: {
    type: 'linear' | 'dynamic' | 'yarn' | 'llama3' | 'longrope';
    factor: number;
    /** The length that was stretched; absent if the config does not say. */
    originalContext?: number;
  };
  /** Those of full-attention layers come first. Empty for a model without RoPE. */
  tables: RopeTable[];
}

export interface Plan {
  method: 'yarn' | 'linear' | 'ntk' | 'abf' | 'llama3';
  targetContext: number;
  /** The trained length. Default: `original_max_position_embeddings`, else `max_position_embeddings`. */
  originalContext?: number;
  /** The new base. Required for `abf`. */
  theta?: number;
  /** For `yarn`. Default: the config's own, else 32. */
  betaFast?: number;
  /** For `yarn`. Default: the config's own, else 1. */
  betaSlow?: number;
  /** For `llama3`. Default: the config's own, else 1. */
  lowFreqFactor?: number;
  /** For `llama3`. Default: the config's own, else 4. */
  highFreqFactor?: number;
  /** The model's name or path, for the commands. */
  modelId?: string;
}

export interface Extension {
  /** The edited config.json. Other keys keep their values and their order. */
  configText: string;
  /** Python for transformers and POSIX shell for the rest. Each applies the plan to the unedited model. */
  commands: Record<'transformers' | 'vllm' | 'sglang' | 'llama.cpp', string>;
}
