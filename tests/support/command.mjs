import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Its shape, typed from Qwen/Qwen3-8B's config.json. */
export const QWEN3_8B = {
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
};

/** Runs a server until the test ends, and gives the first loopback address that it prints. */
export async function startServing(t, program, args = ['serve', '--port', '0'], options = {}) {
  const server = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'inherit'] });
  t.after(() => server.kill());
  for await (const line of createInterface(server.stdout)) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
    if (address) return new URL(address[0]);
  }
  throw new Error(`${program} ended without printing an address`);
}
