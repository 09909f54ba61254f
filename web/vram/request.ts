// From the widget's state to the engine's options.
import type { DeployOptions, Runtime } from '../engine/deploy_types.js';
import type { Source } from '../ui/source.js';
import type { VramState } from './element.js';
import type { Catalogue, Device } from './types.js';

export const GIB = 2 ** 30;
export const CUSTOM_GPU = 'custom';
const CUSTOM_MEMORY_GIB = 24;
const USUAL_GGUF_MIX = 'Q4_K_M';

const scaled = (value: number | undefined, unit: number) =>
  value === undefined ? undefined : value * unit;

export function listedDevice({ devices }: Catalogue, gpu: string | undefined): Device | undefined {
  return devices.find(({ id }) => id === gpu?.toLowerCase());
}

export function hasDevice({ gpu, gpuMemoryGib }: VramState): boolean {
  return gpu !== undefined || gpuMemoryGib !== undefined;
}

/** The chosen runtime, or the one that suits the GPU. */
export function runtimeOf(catalogue: Catalogue, state: VramState): Runtime {
  const suited = listedDevice(catalogue, state.gpu)?.runtime ?? 'llama.cpp';
  return state.runtime ?? (hasDevice(state) ? suited : 'minimum');
}

export function optionsOf(catalogue: Catalogue, state: VramState): DeployOptions {
  const runtime = runtimeOf(catalogue, state);
  const custom = state.gpu === CUSTOM_GPU;
  const options = {
    runtime,
    sequences: state.sequences,
    weights: state.weights ?? (runtime === 'llama.cpp' ? USUAL_GGUF_MIX : 'auto'),
    cacheType: state.cacheType,
    gpu: custom ? undefined : state.gpu,
    gpuMemoryBytes: scaled(state.gpuMemoryGib ?? (custom ? CUSTOM_MEMORY_GIB : undefined), GIB),
    gpuBytesPerSecond: scaled(state.gpuBandwidthGbs, 1e9),
    gpuFlops: scaled(state.gpuTflops, 1e12),
    gpus: state.gpus,
    tensorParallel: state.tensorParallel,
    llamaCpp: {
      ubatch: state.ubatch,
      flashAttention: state.flashAttention,
      kvUnified: state.kvUnified,
      swaFull: state.swaFull,
      gpuLayers: state.gpuLayers,
      cpuMoeLayers: state.cpuMoeLayers,
    },
    vllm: {
      gpuMemoryUtilization: state.utilization,
      cudaGraphBytes: state.cudaGraphGib * GIB,
      expertParallel: state.expertParallel,
    },
  };
  // Undefined options are absent ones once they are JSON.
  return options as DeployOptions;
}

/** A change of runtime, less the formats that the new one does not take. */
export function withRuntime(
  catalogue: Catalogue,
  state: VramState,
  patch: Partial<VramState>,
): Partial<VramState> {
  const runtime = runtimeOf(catalogue, { ...state, ...patch });
  const choices = catalogue.runtimes.find(({ id }) => id === runtime);
  return {
    ...patch,
    weights: choices?.weights.find((name) => name === state.weights),
    cacheType: choices?.cacheTypes.find((name) => name === state.cacheType) ?? 'auto',
  };
}

/** What the command names until the user types another. */
export function usualModelId(source: Source, { runtime, weights }: DeployOptions): string {
  // The one typed in the RoPE planner, if it is of this runtime's kind. A link may hold any plan.
  const { modelId: planned } = (source.plan ?? {}) as { modelId?: unknown };
  const typed = typeof planned === 'string' && planned !== '' && planned !== source.repo;
  if (typed && /gguf/i.test(planned) === (runtime === 'llama.cpp')) return planned;
  if (runtime !== 'llama.cpp') return source.repo ?? 'path/to/model';
  const name = source.repo?.split('/').at(-1) ?? 'model';
  return weights === 'auto' ? `${name}.gguf` : `${name}-${weights ?? ''}.gguf`;
}
