import type { Translation } from '../area.js';
import type { mixers } from '../en/mixers.js';

export default {
  'mixer.gated-delta': 'Gated DeltaNet',
  'mixer.kimi-delta': 'Kimi Delta Attention',
  'mixer.lightning': 'Lightning 注意力',
  'mixer.mamba': 'Mamba',
  'mixer.mamba2': 'Mamba 2',
  'mixer.rg-lru': '门控线性循环',
  'mixer.short-convolution': '短卷积',
  'mixer.ngram-embedding': 'N-gram 嵌入',
  'mixer.unknown': '循环层（估算）',
  'invalid-field.mamba-heads':
    '`{key}` 为 {value}，这么多个 {headDim} 维（`{other}`）的头合起来不等于混合器的内部宽度 {width}。请修正三者之一。',
  'invalid-field.output-groups':
    '`{key}` 为 {value}，不能整除所有头合计的 {width} 维。请改用它的因数。',
  'invalid-field.pattern': '`{key}` 为 {value}，但只能包含这些符号：{letters}。',
  'invalid-field.layer-count': '`{key}` 描述了 {layers} 层，但必须在 1 到 {most} 层之间。',
  'invalid-field.layers-left-out':
    '有一层既不在 `{key}` 中，也不在 `{other}` 中。请从 1 数起，把每一层列入其中之一。',
  'invalid-field.linear-layers':
    '`{key}` 列出了第 {layer} 层，但只能列出模型的线性注意力层（从 1 数起）。',
  'invalid-field.long-list': '`{key}` 超过了 {most} 项的上限。',
  'invalid-field.below-one': '`{key}` 为 {value}，但必须至少为 1。',
  'unsupported-architecture.inference-config':
    '此文件供开发方自己的推理代码使用，ropescope 不读取这种格式。请改为粘贴模型的 `config.json`。',
  'key-ignored':
    'transformers 对此模型系列不读取 `{key}`，这些数字以它为准。模型自带的代码或 vLLM 可能读取该键并构建不同的权重。',
  'shape-unconfirmed':
    '此模型含有 transformers 不构建的部分。它们是按推理引擎的源码计数的，因此权重为估算值。',
  'depth-from-pattern':
    '`{key}` 描述了 {layers} 层，但与 `num_hidden_layers` 不符。这些数字与 transformers 一样以前者为准。',
} satisfies Translation<typeof mixers>;
