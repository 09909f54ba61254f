import type { Core } from '../../engine/core.js';
import { presetText } from '../../presets/index.js';
import { questions } from '../queries.js';

/** The presets that the scenes show. */
export const CAST = {
  qwen: 'Qwen3-8B',
  deepseek: 'DeepSeek-V3',
  kimi: 'Kimi-K2',
  glm: 'GLM-4.5',
  llama: 'Llama-3.1-8B',
};

export function castMember(core: Core, name: string) {
  const text = presetText(name);
  if (text === undefined) throw new Error(`There is no preset ${name}`);
  return { name, text, ask: questions(core, text) };
}
