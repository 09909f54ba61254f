import { presets, presetText } from '../presets/index.js';
import type { Given } from './config_widget.js';
import { DEFAULT_MODEL, namedSource, type Source } from './source.js';

/** By its id or its Hugging Face id, in any case. */
export function presetSource(name: string): Source | undefined {
  const wanted = name.trim().toLowerCase();
  const preset = presets.find(({ id, repo }) =>
    [id, repo].some((known) => known.toLowerCase() === wanted),
  );
  return preset && { text: presetText(preset.id) ?? '', name: preset.id, repo: preset.repo };
}

export function isPreset({ name, text }: Source): boolean {
  return name !== undefined && presetText(name) === text;
}

export interface SourceProblem {
  readonly key: 'source.unknown-model' | 'source.unreachable';
  readonly name: string;
}

/** Turns what a host page gave into a source. While a URL loads there is neither that nor a problem. */
export class SourceLoader {
  source: Source | undefined;
  problem: SourceProblem | undefined;
  private given: Given | undefined;
  private loading = Promise.resolve();
  private readonly onLoad: () => void;

  constructor(onLoad: () => void) {
    this.onLoad = onLoad;
  }

  follow(given: Given): Promise<void> {
    if (given === this.given) return this.loading;
    this.given = given;
    this.source = this.problem = undefined;
    if ('src' in given) {
      this.loading = this.fetch(given);
    } else if ('text' in given) {
      this.source = namedSource(given.text, given.repo);
    } else {
      const name = given.model ?? DEFAULT_MODEL;
      this.source = presetSource(name);
      if (!this.source) this.problem = { key: 'source.unknown-model', name };
    }
    return this.loading;
  }

  retry(): void {
    this.given = undefined;
    this.onLoad();
  }

  private async fetch(given: Given & { src: string }): Promise<void> {
    const text = await fetch(given.src)
      .then((response) => (response.ok ? response.text() : undefined))
      .catch(() => undefined);
    if (given !== this.given) return;
    if (text === undefined) this.problem = { key: 'source.unreachable', name: given.src };
    else this.source = namedSource(text, given.repo);
    this.onLoad();
  }
}
