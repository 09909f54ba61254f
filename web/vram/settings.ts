// The controls: a GPU for everyone, and the rest folded away.
import { html, nothing } from 'lit';

import { checkbox, fold, numberBox, select, type Option } from '../ui/controls/index.js';
import { RANGES, type VramState } from './element.js';
import type { Panel } from './panel.js';
import { CUSTOM_GPU, GIB, hasDevice, listedDevice, withRuntime } from './request.js';

const WHOLE = new Set(['sequences', 'gpus', 'ubatch', 'gpuLayers', 'cpuMoeLayers']);

function number(panel: Panel, name: keyof typeof RANGES, value: number, hint?: string): unknown {
  const [min, max] = RANGES[name];
  return numberBox(panel.t, {
    label: panel.t(`setting.${name}`),
    value,
    min,
    max,
    fractional: !WHOLE.has(name),
    hint,
    onInput(typed) {
      panel.change(
        name === 'gpus' ? { gpus: typed, tensorParallel: undefined } : { [name]: typed },
      );
    },
  });
}

function flag(
  { t, state, change }: Panel,
  name: 'flashAttention' | 'kvUnified' | 'swaFull' | 'expertParallel',
  value = state[name],
): unknown {
  const onChange = (checked: boolean) => {
    change({ [name]: checked });
  };
  return checkbox({ label: t(`setting.${name}`), value, onChange });
}

export function gpuSelect({ t, state, catalogue, change }: Panel): unknown {
  const current = listedDevice(catalogue, state.gpu);
  const options: Option<string>[] = [
    { value: '', label: t('device.none') },
    ...catalogue.devices.map(({ id, name, group }) => ({
      value: id,
      label: name,
      group: t(`group.${group}`),
    })),
    { value: CUSTOM_GPU, label: t('device.custom'), group: t('group.other') },
  ];
  const onChange = (id: string) => {
    const next = listedDevice(catalogue, id);
    const sameSort = next !== undefined && next.group === current?.group;
    const patch: Partial<VramState> = {
      gpu: id === '' ? undefined : id,
      gpuMemoryGib: undefined,
      gpuBandwidthGbs: undefined,
      gpuTflops: undefined,
      gpuLayers: undefined,
      cpuMoeLayers: 0,
      // A runtime chosen by hand stays while the GPUs are of one sort.
      runtime: sameSort && state.runtime !== 'minimum' ? state.runtime : undefined,
      ...(sameSort ? {} : { gpus: undefined, tensorParallel: undefined }),
    };
    change(withRuntime(catalogue, state, patch));
  };
  const value = current?.id ?? (hasDevice(state) ? CUSTOM_GPU : '');
  return select({ label: t('setting.gpu'), value, options, onChange });
}

/** A list may lack a value that an attribute gave, and the control must still show it. */
const including = (names: readonly string[], name: string) =>
  names.includes(name) ? names : [...names, name];

function formatSelects({ t, answer, runtime, state, catalogue, change }: Panel): unknown {
  const choices = catalogue.runtimes.find(({ id }) => id === runtime);
  const { weights, cacheType } = answer.setup;
  // mxfp4 quantises routed experts alone.
  const formats = (choices?.weights ?? []).filter((name) => name !== 'mxfp4' || answer.hasExperts);
  const asConfigured = t(runtime === 'llama.cpp' ? 'weights.converted' : 'weights.auto');
  return [
    select({
      label: t('setting.runtime'),
      value: runtime,
      options: catalogue.runtimes.map(({ id, name }) => ({
        value: id,
        label: id === 'minimum' ? t('runtime.minimum') : name,
      })),
      onChange(id) {
        change(
          withRuntime(catalogue, state, {
            runtime: id,
            tensorParallel: undefined,
            gpus: answer.setup.gpus,
          }),
        );
      },
    }),
    select({
      label: t('setting.weights'),
      value: weights,
      options: including(formats, weights).map((name) => ({
        value: name,
        label: name === 'auto' ? asConfigured : name,
      })),
      onChange(name) {
        change({ weights: name });
      },
    }),
    select({
      label: t('setting.cacheType'),
      value: cacheType,
      options: including(choices?.cacheTypes ?? [], cacheType).map((name) => ({
        value: name,
        label: name === 'auto' ? t('cache.auto') : name,
      })),
      onChange(name) {
        change({ cacheType: name });
      },
    }),
  ];
}

function tensorParallelSelect({ t, answer, state, change }: Panel): unknown {
  const { gpus, tensorParallel } = answer.setup;
  if (gpus === 1) return nothing;
  const divisors = Array.from({ length: gpus }, (_, index) => index + 1).filter(
    (size) => gpus % size === 0,
  );
  const automatic = state.tensorParallel === undefined;
  return select({
    label: t('setting.tensorParallel'),
    value: state.tensorParallel ?? 0,
    options: [
      {
        value: 0,
        label: automatic ? t('shards.auto.now', { shards: tensorParallel }) : t('shards.auto'),
      },
      ...divisors.map((size) => ({ value: size, label: t.number(size) })),
    ],
    onChange(size) {
      change({ gpus, tensorParallel: size === 0 ? undefined : size });
    },
  });
}

function runtimeSettings(panel: Panel): unknown {
  const { t, answer, runtime, state } = panel;
  if (runtime === 'llama.cpp') {
    const all = answer.layers + 1;
    return [
      number(panel, 'ubatch', state.ubatch),
      number(panel, 'gpuLayers', state.gpuLayers ?? all, t('hint.gpuLayers', { all })),
      answer.hasExperts ? number(panel, 'cpuMoeLayers', state.cpuMoeLayers) : nothing,
      flag(panel, 'flashAttention'),
      flag(panel, 'kvUnified'),
      flag(panel, 'swaFull'),
    ];
  }
  if (runtime === 'sglang') return tensorParallelSelect(panel);
  if (runtime !== 'vllm') return nothing;
  return [
    tensorParallelSelect(panel),
    number(panel, 'utilization', state.utilization),
    number(panel, 'cudaGraphGib', state.cudaGraphGib, t('hint.cudaGraphGib')),
    answer.hasExperts ? flag(panel, 'expertParallel', answer.setup.expertParallel) : nothing,
  ];
}

/** The one setting of a device that cannot wait in the fold: how many, or how large. */
export function deviceSize(panel: Panel): unknown {
  const { fit, setup } = panel.answer;
  if (!fit) return nothing;
  const { device } = fit;
  const sized = device.group === 'unified' || device.id === CUSTOM_GPU;
  return [
    sized ? number(panel, 'gpuMemoryGib', device.memoryBytes / GIB) : nothing,
    device.group === 'unified' ? nothing : number(panel, 'gpus', setup.gpus),
  ];
}

export function moreSettings(panel: Panel): unknown {
  const { t, answer, state } = panel;
  const device = answer.fit?.device;
  const peaks = () =>
    device?.id === CUSTOM_GPU
      ? [
          number(panel, 'gpuBandwidthGbs', device.bytesPerSecond / 1e9, t('hint.peaks')),
          number(panel, 'gpuTflops', device.flops / 1e12, t('hint.peaks')),
        ]
      : nothing;
  return fold(
    t('settings.more'),
    () =>
      html`<div class="controls settings">
        ${formatSelects(panel)} ${number(panel, 'sequences', state.sequences)} ${peaks()}
        ${runtimeSettings(panel)}
      </div>`,
  );
}
