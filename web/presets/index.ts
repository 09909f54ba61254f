import { deepseek } from './deepseek.js';
import { llama } from './llama.js';
import { others } from './others.js';
import type { Preset } from './preset.js';
import { qwen } from './qwen.js';
import { sliding } from './sliding.js';

export type { Preset };

export const presets: readonly Preset[] = [...qwen, ...llama, ...deepseek, ...sliding, ...others];

export function presetText(id: string): string | undefined {
  const preset = presets.find((candidate) => candidate.id === id);
  return preset && JSON.stringify(preset.config, null, 2);
}
