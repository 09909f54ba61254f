// `analyze` beside JSON.parse of the same text.
import { pathToFileURL } from 'node:url';

import { quantile, rounded } from '../lib/measure.mjs';
import { root } from '../lib/run.mjs';

const { loadEngine } = await import(pathToFileURL(`${root}/dist/index.js`).href);
const engine = await loadEngine();

const QWEN3_8B = {
  architectures: ['Qwen3ForCausalLM'],
  model_type: 'qwen3',
  attention_bias: false,
  attention_dropout: 0,
  bos_token_id: 151643,
  eos_token_id: 151645,
  head_dim: 128,
  hidden_act: 'silu',
  hidden_size: 4096,
  initializer_range: 0.02,
  intermediate_size: 12288,
  max_position_embeddings: 40960,
  max_window_layers: 36,
  num_attention_heads: 32,
  num_hidden_layers: 36,
  num_key_value_heads: 8,
  rms_norm_eps: 1e-6,
  rope_scaling: null,
  rope_theta: 1000000,
  sliding_window: null,
  tie_word_embeddings: false,
  torch_dtype: 'bfloat16',
  use_cache: true,
  use_sliding_window: false,
  vocab_size: 151936,
};

/**
 * Large configs are large because they list quantised modules one by one.
 * @param {number} bytes
 */
function configOf(bytes) {
  const entryBytes = 118;
  const usual = JSON.stringify(QWEN3_8B, null, 2);
  if (bytes <= usual.length) return usual;
  const modules = Array.from({ length: (bytes - usual.length) / entryBytes }, (_, index) => [
    `model.layers.${index % 36}.mlp.experts.${Math.floor(index / 36)}.down_proj`,
    { quant_algo: 'NVFP4', group_size: 16 },
  ]);
  const quantization_config = {
    quant_method: 'modelopt',
    quant_algo: 'MIXED_PRECISION',
    quantized_layers: Object.fromEntries(modules),
  };
  return JSON.stringify({ ...QWEN3_8B, quantization_config }, null, 2);
}

/**
 * @template Input
 * @param {Input[]} inputs  the first half only warms up
 * @param {(input: Input) => void} work
 */
function medianMs(inputs, work) {
  const times = inputs.map((input) => {
    const start = performance.now();
    work(input);
    return performance.now() - start;
  });
  return quantile(times.slice(inputs.length / 2));
}

const sizes = { usual: 0, 'ten times that': 7000, large: 310_000, largest: 3_100_000 };
const rows = Object.entries(sizes).map(([name, bytes]) => {
  const text = configOf(bytes);
  const runs = Array.from({ length: bytes > 1e5 ? 20 : 600 }, (_, run) => run);
  // The engine keeps recent texts parsed, so each run has a text of its own.
  const texts = runs.map((run) =>
    Buffer.from(text.replace('151643', `${151_000 + run}`)).toString(),
  );
  const parseMs = medianMs(texts, (each) => JSON.parse(each));
  const analyzeMs = medianMs(texts, (each) => engine.analyze(each));
  const againMs = medianMs(runs, (run) => engine.analyze(text, { context: 1024 + run }));
  const row = {
    KB: rounded(text.length / 1000),
    'analyze, ms': rounded(analyzeMs),
    'JSON.parse, ms': rounded(parseMs),
    ratio: rounded(analyzeMs / parseMs),
    'another context, ms': rounded(againMs),
  };
  return [name, row];
});
console.table(Object.fromEntries(rows));
