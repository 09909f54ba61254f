import type { Translation } from '../area.js';
import type { mixers } from '../en/mixers.js';

export default {
  'mixer.gated-delta': 'Gated DeltaNet',
  'mixer.kimi-delta': 'Kimi Delta Attention',
  'mixer.lightning': '라이트닝 어텐션',
  'mixer.mamba': 'Mamba',
  'mixer.mamba2': 'Mamba 2',
  'mixer.rg-lru': '게이트 선형 순환',
  'mixer.short-convolution': '짧은 합성곱',
  'mixer.ngram-embedding': 'N-gram 임베딩',
  'mixer.unknown': '순환 레이어(추정)',
  'invalid-field.mamba-heads':
    '`{key}` 값이 {value}인데, {headDim}차원(`{other}`) 헤드가 그만큼 있어도 믹서의 내부 너비({width})와 맞지 않습니다. 셋 중 하나를 고치세요.',
  'invalid-field.output-groups':
    '`{key}` 값이 {value}인데, 모든 헤드를 합친 {width}차원의 약수가 아닙니다. 약수를 쓰세요.',
  'invalid-field.pattern': '`{key}` 값이 {value}인데, 다음 기호만 쓸 수 있습니다: {letters}.',
  'invalid-field.layer-count':
    '`{key}` 값은 레이어 {layers}개를 나타내는데, 1개부터 {most}개까지여야 합니다.',
  'invalid-field.layers-left-out':
    '`{key}`에도 `{other}`에도 없는 레이어가 있습니다. 1부터 세어 모든 레이어를 둘 중 하나에 적으세요.',
  'invalid-field.linear-layers':
    '`{key}`에 {layer}번 레이어가 있는데, 1부터 센 선형 어텐션 레이어만 적을 수 있습니다.',
  'invalid-field.long-list': '`{key}` 항목이 한도인 {most}개를 넘습니다.',
  'invalid-field.below-one': '`{key}` 값이 {value}인데, 1 이상이어야 합니다.',
  'unsupported-architecture.inference-config':
    '이 파일은 제작사의 자체 추론 코드용이며, ropescope가 읽지 않는 형식입니다. 대신 모델의 `config.json`을 붙여 넣으세요.',
  'key-ignored':
    'transformers는 이 계열에서 `{key}` 키를 읽지 않으며, 이 수치도 그에 따릅니다. 모델의 자체 코드나 vLLM은 이 키를 읽어 다른 가중치를 만들 수 있습니다.',
  'shape-unconfirmed':
    '이 모델에는 transformers가 만들지 않는 부분이 있습니다. 서빙 엔진의 소스를 보고 셌으므로 가중치는 추정치입니다.',
  'depth-from-pattern':
    '`{key}` 값은 레이어 {layers}개를 나타내지만 `num_hidden_layers`는 다릅니다. 이 수치는 transformers처럼 앞의 것을 따릅니다.',
} satisfies Translation<typeof mixers>;
