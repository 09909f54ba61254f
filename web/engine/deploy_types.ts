/** `minimum` is what the mathematics needs. The others model what that engine allocates. */
export type Runtime = 'minimum' | 'transformers' | 'llama.cpp' | 'vllm' | 'sglang';

/** How the model is run. docs/vram.md lists the names that the strings take. */
export interface DeployOptions {
  /** Sequences held at once, each of `context` tokens. Default 1. */
  sequences?: number;
  /** "auto" (default), "f16", "bf16", "fp8", "q8_0", "q4_0", ... */
  cacheType?: string;
  /** "auto" (default) is as the config says; "bf16", "fp8", "awq", "Q4_K_M", ... */
  weights?: string;
  /** Default "minimum". */
  runtime?: Runtime;
  /** An accelerator's id, such as "h100" or "rtx-4090". */
  gpu?: string;
  /** The memory of one GPU as its driver reports it. Alone, it describes a custom device. */
  gpuMemoryBytes?: number;
  /** With `gpuFlops`, gives a custom device a speed. */
  gpuBytesPerSecond?: number;
  /** Dense 16-bit FLOPs a second. */
  gpuFlops?: number;
  /** GPUs that share each layer, in vLLM and SGLang. Default 1. */
  tensorParallel?: number;
  /** Default `tensorParallel`. More are pipeline stages, or llama.cpp's split by layers. */
  gpus?: number;
  llamaCpp?: {
    /** Default 512. */
    ubatch?: number;
    kvUnified?: boolean;
    swaFull?: boolean;
    /** Default true. */
    flashAttention?: boolean;
    /** `-ngl`: the output head and the last n − 1 layers are on the GPU. Default: all. */
    gpuLayers?: number;
    /** `--n-cpu-moe`: the routed experts of the first n layers stay in system memory. */
    cpuMoeLayers?: number;
  };
  vllm?: {
    /** Default 0.9. */
    gpuMemoryUtilization?: number;
    /** Default 0, as vLLM 0.19 keeps its graphs outside the utilisation. */
    cudaGraphBytes?: number;
    /** Shares the routed experts out whole instead of cutting each. */
    expertParallel?: boolean;
  };
}

/** For all sequences, over all GPUs, and with what llama.cpp keeps in system memory. */
export interface Memory {
  weightsBytes: number;
  kvBytes: number;
  /** Recurrent and convolution state, which does not grow with the context. */
  stateElements: number;
  stateBytes: number;
  /** Activations and other working buffers. */
  computeBytes: number;
  /** The sum of the four byte counts. What a driver takes is in `Deployment.overheadBytesPerGpu`. */
  totalBytes: number;
}

/** The ends of an estimate. */
export interface Range {
  low: number;
  high: number;
}

/**
 * Present when the options name a GPU or its memory, and for a setting that the runtime refuses.
 * Figures are for the fullest GPU. With no GPU there are only the first three, and no pool.
 */
export interface Deployment {
  /** Never true for the runtime `minimum`, which leaves out what a real one needs. */
  fits: boolean;
  weightsBytesPerGpu: number;
  /** What is left for cache and state once all else is placed. */
  kvPoolBytesPerGpu: number;
  /** Taken by the driver and the libraries. */
  overheadBytesPerGpu?: number;
  /** Negative by as much as is missing. */
  spareBytesPerGpu?: number;
  /** The longest context that memory allows; the model may declare less. Absent if it has no end. */
  maxContext?: number;
  /** The most sequences that fit at this context. */
  maxSequences?: number;
  /** One prompt of the whole context. Absent where speed is not calibrated. */
  firstTokenSeconds?: Range;
  /** For each sequence, with all of them at the whole context. */
  tokensPerSecond?: Range;
}
