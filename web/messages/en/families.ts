import { area } from '../area.js';

/** Impossible shapes, refused architectures, and what a family's description can find. */
export const families = area('families', {
  'invalid-field.not-a-divisor':
    '`{key}` is {value}, which does not divide `{other}` ({whole}). Use a divisor such as {divisor}.',
  'invalid-field.head-size':
    '`{key}` is {value} and `{other}` is {width}, so a head would not have from 1 to {most} dimensions. Correct one of them.',
  'invalid-field.active-experts':
    '`{key}` is {value}, but there {experts|is|are} only {experts} {experts|expert|experts}. Lower it, or add experts.',
  'invalid-field.one-per-layer':
    '`{key}` has {entries} {entries|entry|entries}, but `{other}` is {layers}. Give it one entry for each layer.',
  'invalid-field.layer-type':
    '`{key}` has a layer of type `{type}`, which this family lacks. Use one of: {known}.',

  'unsupported-architecture.encoder':
    '`{name}` is an encoder: it reads its whole input at once and keeps no KV cache. ropescope describes decoder-only language models.',
  'unsupported-architecture.encoder-decoder':
    '`{name}` is an encoder-decoder model. ropescope describes decoder-only language models.',

  'unknown-family.all-read':
    'ropescope does not know this family, so every figure is an estimate from the nearest known shape.',
  'unknown-family.unread':
    'ropescope does not know this family, so every figure is an estimate from the nearest known shape. These keys may change the shape and were not read: {keys}.',
});
