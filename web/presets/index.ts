export interface Preset {
  readonly id: string;
  /** The model's Hugging Face id. */
  readonly repo: string;
  readonly config: object;
}

export const presets: readonly Preset[] = [
  {
    id: 'Qwen3-8B',
    repo: 'Qwen/Qwen3-8B',
    config: {
      model_type: 'qwen3',
      vocab_size: 151936,
      hidden_size: 4096,
      intermediate_size: 12288,
      num_hidden_layers: 36,
      num_attention_heads: 32,
      num_key_value_heads: 8,
      head_dim: 128,
      max_position_embeddings: 40960,
      rope_theta: 1000000,
      tie_word_embeddings: false,
      torch_dtype: 'bfloat16',
    },
  },
];

export function presetText(id: string): string | undefined {
  const preset = presets.find((candidate) => candidate.id === id);
  return preset && JSON.stringify(preset.config, null, 2);
}
