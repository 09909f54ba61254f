import type { Translation } from '../area.js';
import type { mixers } from '../en/mixers.js';

export default {
  'mixer.gated-delta': 'Gated DeltaNet',
  'mixer.kimi-delta': 'Kimi Delta Attention',
  'mixer.lightning': 'Lightning アテンション',
  'mixer.mamba': 'Mamba',
  'mixer.mamba2': 'Mamba 2',
  'mixer.rg-lru': 'ゲート付き線形再帰',
  'mixer.short-convolution': '短い畳み込み',
  'mixer.ngram-embedding': 'N-gram 埋め込み',
  'mixer.unknown': '再帰層（推定）',
  'invalid-field.mamba-heads':
    '`{key}` が {value} ですが、{headDim} 次元（`{other}`）のヘッドがその数では、ミキサーの内部幅 {width} になりません。3 つのうちどれかを直してください。',
  'invalid-field.output-groups':
    '`{key}` が {value} になっていますが、全ヘッドを合わせた {width} 次元を割り切れません。約数にしてください。',
  'invalid-field.pattern':
    '`{key}` が {value} になっています。使える記号は次のものだけです: {letters}。',
  'invalid-field.layer-count':
    '`{key}` は {layers} 層を表していますが、1 から {most} 層までにしてください。',
  'invalid-field.layers-left-out':
    '`{key}` にも `{other}` にもない層があります。1 から数えて、各層をどちらかに書いてください。',
  'invalid-field.linear-layers':
    '`{key}` に層 {layer} がありますが、書けるのは 1 から数えた線形アテンション層だけです。',
  'invalid-field.long-list': '`{key}` の要素が上限の {most} 個を超えています。',
  'invalid-field.below-one': '`{key}` が {value} になっています。1 以上にしてください。',
  'unsupported-architecture.inference-config':
    'このファイルは開発元の推論コード用で、ropescope が読まない形式です。代わりにモデルの `config.json` を貼り付けてください。',
  'key-ignored':
    'transformers はこのファミリーでは `{key}` を読まず、この数値もそれに従います。モデル付属のコードや vLLM はこれを読み、別の重みを作ることがあります。',
  'shape-unconfirmed':
    'このモデルには transformers が構築しない部分があります。推論エンジンのソースから数えているため、重みは推定です。',
  'depth-from-pattern':
    '`{key}` は {layers} 層を表していますが、`num_hidden_layers` と食い違います。この数値は transformers と同じく前者に従います。',
} satisfies Translation<typeof mixers>;
