import { area } from '../area.js';

/** Token mixers other than plain attention: their names, and what their configs can get wrong. */
export const mixers = area('mixers', {
  'mixer.gated-delta': 'Gated DeltaNet',
  'mixer.kimi-delta': 'Kimi Delta Attention',
  'mixer.lightning': 'Lightning attention',
  'mixer.mamba': 'Mamba',
  'mixer.mamba2': 'Mamba 2',
  'mixer.rg-lru': 'Gated linear recurrence',
  'mixer.short-convolution': 'Short convolution',
  'mixer.ngram-embedding': 'N-gram embedding',
  'mixer.unknown': 'Recurrent layer (estimated)',

  'invalid-field.mamba-heads':
    '`{key}` is {value}, and that many heads of {headDim} (`{other}`) do not make the mixer’s inner width of {width}. Correct one of the three.',
  'invalid-field.output-groups':
    '`{key}` is {value}, which does not divide the {width} dimensions of all heads together. Use a divisor.',
  'invalid-field.pattern': '`{key}` is {value}, but may hold only these signs: {letters}.',
  'invalid-field.layer-count':
    '`{key}` describes {layers} {layers|layer|layers}, but must describe from 1 to {most}.',
  'invalid-field.layers-left-out':
    'A layer is in neither `{key}` nor `{other}`. List each layer in one of them, counting from 1.',
  'invalid-field.linear-layers':
    '`{key}` lists layer {layer}, but may list only the model’s linear-attention layers, counting from 1.',
  'invalid-field.long-list': '`{key}` has more than {most} entries, which is the limit.',
  'invalid-field.below-one': '`{key}` is {value}, but must be at least 1.',

  'unsupported-architecture.inference-config':
    'This file is for its makers’ own inference code, in a form that ropescope does not read. Paste the model’s `config.json` instead.',

  'key-ignored':
    'transformers does not read `{key}` for this family, and these figures follow it. The model’s own code or vLLM may read it and build other weights.',
  'shape-unconfirmed':
    'This model has parts that transformers does not build. They are counted from the serving engines’ source, so the weights are an estimate.',
  'depth-from-pattern':
    '`{key}` describes {layers} {layers|layer|layers}, but `num_hidden_layers` says otherwise. These figures follow the first, as transformers does.',
});
