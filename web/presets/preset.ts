export interface Preset {
  /** Part of share links and embed tags, so it never changes. */
  readonly id: string;
  /** The model's Hugging Face id. */
  readonly repo: string;
  /** Only the figures that a report depends on, under the keys of the model's own config. */
  readonly config: object;
}

/** `pattern`, repeated until there are `length` entries. */
export function cycle<Entry>(pattern: readonly Entry[], length: number): Entry[] {
  return Array.from({ length }, () => pattern)
    .flat()
    .slice(0, length);
}
