import { parseAmount } from '../ui/amount.js';
import { configFields } from '../ui/config_widget.js';
import { choice, integer, perModel, type Field } from '../ui/fields.js';
import { KNOB_GROUPS, type Changes, type Knob } from './types.js';

export const PANELS = ['diagram', 'breakdown', 'variants', 'compare'] as const;
export type Panel = (typeof PANELS)[number];

/** A model to compare with: a preset's id, or a pasted config. */
export type Rival = string | { readonly config: string };
export const MOST_RIVALS = 3;

const KNOBS: readonly string[] = Object.values(KNOB_GROUPS).flat();

/** `layers=48,headDim=64`, oldest first. */
const changes: Field<Changes> = {
  initial: {},
  parse(text) {
    const parsed: Partial<Record<Knob, number>> = {};
    for (const pair of text.split(',').filter((each) => each.trim() !== '')) {
      const [name = '', amount = ''] = pair.split('=').map((part) => part.trim());
      const value = parseAmount(amount, name === 'window' ? 1024 : 1000);
      if (!KNOBS.includes(name) || value === undefined) return undefined;
      parsed[name as Knob] = value;
    }
    return parsed;
  },
  write: (value) =>
    Object.entries(value)
      .map((pair) => pair.join('='))
      .join(','),
};

function isRival(value: unknown): value is Rival {
  return (
    typeof value === 'string' || typeof (value as { config?: unknown } | null)?.config === 'string'
  );
}

/** Presets between commas or, once a config is pasted, a JSON list. */
const rivals: Field<readonly Rival[] | undefined> = {
  initial: undefined,
  parse(text) {
    try {
      const list = text.trimStart().startsWith('[')
        ? (JSON.parse(text) as unknown[])
        : text.split(',').map((id) => id.trim());
      return list.length > 0 && list.length <= MOST_RIVALS && list.every(isRival)
        ? list
        : undefined;
    } catch {
      return undefined;
    }
  },
  write: (list = []) =>
    list.every((rival) => typeof rival === 'string') ? list.join(',') : JSON.stringify(list),
};

export const fields = {
  ...configFields,
  view: choice([...PANELS, 'editor'], undefined),
  scene: choice(['kimi-heads', 'head-dim'], undefined),
  tab: choice(PANELS, 'diagram'),
  changes: perModel(changes),
  whatIf: perModel(choice(['mha', 'gqa', 'mqa', 'mla'], undefined)),
  /** Counted from 1. */
  layer: perModel(integer(1, 1024, undefined)),
  compare: rivals,
};
export type ExplorerFields = typeof fields;
