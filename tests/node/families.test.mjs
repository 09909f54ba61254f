import assert from 'node:assert/strict';
import { test } from 'node:test';

import { ConfigError, loadEngine } from '../../dist/index.js';
import { importSource } from '../support/source.mjs';

const engine = await loadEngine();
const { presets, presetText } = await importSource('web/presets/index.ts');

const SMALL = {
  vocab_size: 1000,
  hidden_size: 192,
  intermediate_size: 300,
  num_hidden_layers: 4,
  num_attention_heads: 12,
  num_key_value_heads: 3,
};
const analyze = (config) =>
  engine.analyze(JSON.stringify(config), { context: 4096, cacheType: 'f16' });
const finding = (report, code) => report.findings.find((found) => found.code === code);

function assertRefused(config, code, message) {
  assert.throws(
    () => analyze(config),
    (error) => {
      assert.ok(error instanceof ConfigError, String(error));
      assert.equal(error.code, code);
      assert.match(error.message, message);
      return true;
    },
  );
}

test('an impossible shape is refused with the key, the rule and a way out', () => {
  const cases = [
    ['qwen3', { num_key_value_heads: 7 }, /num_key_value_heads is 7.*heads \(12\).*such as 6/],
    ['llama', { hidden_size: 200, head_dim: 16 }, /heads is 12.*hidden_size \(200\).*such as 10/],
    ['qwen2', { hidden_size: 6 }, /num_attention_heads is 12 and hidden_size is 6/],
    ['mixtral', { num_experts_per_tok: 9 }, /num_experts_per_tok is 9.*only 8 experts/],
    ['gemma2', { layer_types: ['full_attention'] }, /layer_types has 1 entry.*layers is 4/],
    ['gemma2', { layer_types: Array(4).fill('mamba') }, /mamba.*sliding_attention, full_attention/],
    ['exaone4', { sliding_window_pattern: 'LXG' }, /LXG.*LLLG/],
    ['gemma4_text', { num_kv_shared_layers: 1 }, /num_kv_shared_layers is 1.*no earlier layer/],
    ['chatglm', { rope_ratio: 1e-9 }, /rope_ratio/],
  ];
  for (const [type, changes, message] of cases)
    assertRefused({ model_type: type, ...SMALL, ...changes }, 'invalid-field', message);
});

test('an error in a nested text model gives the whole path', () => {
  const config = { model_type: 'gemma3', text_config: { ...SMALL, num_key_value_heads: 5 } };
  assertRefused(config, 'invalid-field', /text_config\.num_key_value_heads is 5/);
});

test('encoders and encoder-decoders are refused by name', () => {
  const cases = [
    [{ model_type: 'xlm-roberta' }, /xlm-roberta is an encoder:/],
    [{ model_type: 'acme', architectures: ['AcmeForMaskedLM'] }, /acme is an encoder:/],
    [{ model_type: 'clip', text_config: SMALL }, /clip is an encoder:/],
    [{ model_type: 'gemma3_text', use_bidirectional_attention: true }, /encoder.*bidirectional/],
    [{ model_type: 't5' }, /t5 is an encoder-decoder/],
    [{ model_type: 'acme', is_encoder_decoder: true }, /acme is an encoder-decoder/],
    [{ model_type: 'gpt2', add_cross_attention: true }, /encoder-decoder.*add_cross_attention/],
  ];
  for (const [config, message] of cases)
    assertRefused({ ...SMALL, ...config }, 'unsupported-architecture', message);
  assertRefused({ model_type: 'rwkv', hidden_size: 8 }, 'unsupported-architecture', /not know/);
});

test('an unknown family is an estimate with the figures of the nearest known one', () => {
  const experts = { n_routed_experts: 8, num_experts_per_tok: 2, moe_intermediate_size: 40 };
  const latent = { kv_lora_rank: 32, q_lora_rank: 48, qk_nope_head_dim: 8, qk_rope_head_dim: 4 };
  const nearest = {
    llama: {},
    mistral: { sliding_window: 100 },
    ministral: {
      sliding_window: 100,
      layer_types: ['sliding_attention', ...Array(3).fill('full_attention')],
    },
    mixtral: { num_local_experts: 8, num_experts_per_tok: 2 },
    glm4_moe: { ...experts, n_shared_experts: 2, first_k_dense_replace: 1, use_qk_norm: true },
    deepseek_v3: {
      ...experts,
      ...latent,
      v_head_dim: 8,
      num_key_value_heads: 12,
      n_shared_experts: 1,
      first_k_dense_replace: 1,
    },
  };
  for (const [type, keys] of Object.entries(nearest)) {
    const known = analyze({ model_type: type, ...SMALL, ...keys });
    const guessed = analyze({ model_type: 'acme', ...SMALL, ...keys });
    assert.equal(known.model.support, 'exact');
    assert.equal(guessed.model.support, 'estimate');
    assert.equal(guessed.model.params, known.model.params, type);
    assert.equal(guessed.memory.kvBytes, known.memory.kvBytes, type);
    assert.deepEqual(guessed.compute, known.compute, type);
  }
});

test('an unknown family lists the shape keys that went unread, and no others', () => {
  const report = analyze({
    model_type: 'acme',
    ...SMALL,
    slot_dim: 512,
    layer_types: Array(4).fill('linear_attention'),
    attention_dropout: 0.1,
    bos_token_id: 1,
  });
  assert.equal(finding(report, 'unknown-family').args.keys, 'layer_types, slot_dim');
});

test('an unknown family keeps no cache in layers that it calls recurrent', () => {
  const types = ['linear_attention', 'mamba', 'conv', 'full_attention'];
  const { memory } = analyze({ model_type: 'acme', ...SMALL, layer_types: types });
  assert.equal(memory.kvBytes, 4096 * 2 * 3 * 16 * 2);
  assert.ok(memory.stateElements > 0);
});

test('an unknown family with squared ReLU has no gate in its MLP', () => {
  const params = (act) => analyze({ model_type: 'acme', ...SMALL, hidden_act: act }).model.params;
  assert.equal(params('silu') - params('relu2'), 4 * 192 * 300);
});

test('an unknown family reads the keys that change its size several times over', () => {
  const acme = (keys) => analyze({ model_type: 'acme', ...SMALL, ...keys });
  const plain = acme({});
  assert.equal(acme({ num_experts: 16384, is_moe: false }).model.params, plain.model.params);
  assert.equal(
    acme({ intermediate_size: 600, weight_tying: false }).model.params,
    plain.model.params,
  );
  const respelt = acme({ intermediate_size: undefined, dff: 300, dim_head: 16 });
  assert.equal(respelt.model.params, plain.model.params);
  const oneHead = acme({ num_key_value_heads: undefined, multi_query: true });
  assert.equal(oneHead.memory.kvBytes, plain.memory.kvBytes / 3);
  const blocks = ['mamba', 'mamba', 'mamba', 'hybrid'];
  for (const keys of [{ full_attention_interval: 4 }, { layers_block_type: blocks }])
    assert.equal(acme(keys).memory.kvBytes, plain.memory.kvBytes / 4);
  const gpt = acme({ intermediate_size: undefined, mlp_ratio: 4 });
  assert.equal(gpt.model.params - plain.model.params, 4 * 192 * (2 * 768 - 3 * 300));
  assert.equal(finding(gpt, 'unknown-family').args.keys, 'mlp_ratio');
});

test('a stray window is off where the file says so, or the family has its own layer types', () => {
  for (const keys of [
    { model_type: 'glm4', use_sliding_window: false },
    { model_type: 'qwen3_next' },
  ]) {
    const kvBytes = (window) =>
      analyze({ ...SMALL, ...keys, sliding_window: window }).memory.kvBytes;
    assert.equal(kvBytes(100), kvBytes(undefined));
  }
});

test('a setting that the model’s code and the serving engines read differently is marked', () => {
  const cases = [
    [{ model_type: 'chatglm', rope_ratio: 16 }, 'rope.tables'],
    [{ model_type: 'hunyuan', use_mla: true }, 'memory.kvBytes'],
    [{ model_type: 'mimo_v2_flash', swa_num_key_value_heads: 4 }, 'memory.kvBytes'],
    [
      {
        model_type: 'bailing_moe',
        num_experts: 4,
        num_experts_per_tok: 2,
        moe_intermediate_size: 8,
      },
      'model.params',
    ],
    [{ dim: 192, n_layers: 4, hidden_dim: 300, attention_qkv_bias: true }, 'model.params'],
  ];
  for (const [keys, field] of cases)
    assert.ok(analyze({ ...SMALL, ...keys }).model.estimated.includes(field), JSON.stringify(keys));
  assert.deepEqual(analyze({ model_type: 'chatglm', rope_ratio: 50 }).model.estimated, []);
});

test('a params.json that names a type never gets that family’s default sizes', () => {
  const sizes = { dim: 192, n_layers: 4, n_heads: 12, hidden_dim: 300, vocab_size: 1000 };
  const params = { ...sizes, yarn: { factor: 4, original_max_position_embeddings: 1024 } };
  const named = analyze({ ...params, model_type: 'transformer' });
  assert.equal(named.model.params, analyze(params).model.params);
  assert.deepEqual(named.rope.tables, analyze(params).rope.tables);
  assertRefused({ ...sizes, model_type: 'mamba' }, 'unsupported-architecture', /config\.json/);
});

test('a config with no model_type is known by its architecture', () => {
  const report = analyze({ architectures: ['Qwen3MoeForCausalLM'], ...SMALL });
  assert.equal(report.model.family, 'qwen3_moe');
});

test('a wrapper that does not mention tying leaves the text model untied', () => {
  // Mistral Small 3.1's checkpoint has an lm_head, though its wrapper's class defaults to tied.
  const report = analyze({ model_type: 'mistral3', text_config: SMALL });
  assert.ok(report.model.tensors.some(({ name }) => name === 'lm_head.weight'));
});

test('what a params.json leaves unsaid is marked as assumed', () => {
  const report = analyze({ dim: 4096, n_layers: 32, n_heads: 32, vocab_size: -1 });
  assert.match(finding(report, 'params-assumed').message, /32,000/);
  assert.deepEqual(report.model.estimated, ['model.params']);
});

test('sizes by layer that are not all alike are marked as estimated', () => {
  const gemma = (last) =>
    analyze({
      ...SMALL,
      model_type: 'gemma4_text',
      layer_types: ['sliding_attention', 'full_attention', 'sliding_attention', 'full_attention'],
      per_layer_config: { 1: { head_dim: 64 }, 3: last },
    }).model.estimated;
  assert.deepEqual(gemma({ head_dim: 64 }), []);
  assert.deepEqual(gemma({ head_dim: 32 }), ['model.params', 'memory.kvBytes']);
});

test('a branch that the search removed has no weights, norm or cache', () => {
  const whole = { attention: { n_heads_in_group: 4 }, ffn: { ffn_mult: 2 } };
  const nemotron = (last) =>
    analyze({ ...SMALL, model_type: 'nemotron-nas', block_configs: [whole, whole, whole, last] });
  const before = nemotron(whole);
  const after = nemotron({ attention: { no_op: true }, ffn: { replace_with_linear: true } });
  const attention = 2 * 192 * 192 + 2 * 48 * 192 + 192;
  assert.equal(before.model.params - after.model.params, attention + 3 * 256 * 192 - 192 * 192);
  assert.equal(after.memory.kvBytes, (3 / 4) * before.memory.kvBytes);
});

test('layers that share a cache across layers store it once', () => {
  const hunyuan = (shares) =>
    analyze({ model_type: 'hunyuan', ...SMALL, use_cla: shares, cla_share_factor: 2 });
  assert.equal(hunyuan(true).memory.kvBytes, hunyuan(false).memory.kvBytes / 2);
});

test('GPT-J rotates rotary_dim dimensions with a fixed θ, and Baichuan 13B none', () => {
  const [table] = analyze({ model_type: 'gptj', rotary_dim: 4 }).rope.tables;
  assert.deepEqual(table.invFreq, [1, 0.01]);
  const baichuan = { model_type: 'baichuan', hidden_size: 5120, num_attention_heads: 40 };
  assert.deepEqual(analyze(baichuan).rope.tables, []);
});

test('every preset is a known family with no mistake in it', () => {
  assert.equal(new Set(presets.map(({ id }) => id)).size, presets.length);
  for (const { id, repo } of presets) {
    const report = engine.analyze(presetText(id));
    assert.equal(report.model.support, 'exact', id);
    assert.match(repo, /^[\w.-]+\/[\w.-]+$/);
    const mistakes = report.findings.filter(
      ({ code, severity }) => severity === 'error' || code === 'default-sizes',
    );
    assert.deepEqual(mistakes, [], id);
  }
});
