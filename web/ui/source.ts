/** A config's text and where it came from. */
export interface Source {
  readonly text: string;
  /** A preset's id, a Hugging Face model's name or a file's. Pasted text has none. */
  readonly name?: string | undefined;
  /** The Hugging Face id. */
  readonly repo?: string | undefined;
  /** The text before a widget edited it or, with a `plan`, the text that the plan was applied to. */
  readonly original?: string | undefined;
  /** The request to `extend` that made `text` of `original`. It may come from a link. */
  readonly plan?: object | undefined;
}

/** A config under the name in its Hugging Face id, if it has one. */
export function namedSource(text: string, repo: string | undefined): Source {
  return { text, name: repo?.split('/').at(-1), repo };
}

export const DEFAULT_MODEL = 'Qwen3-8B';

const USUAL_CONTEXT_TOKENS = 32_768;

/** The context on show until the user picks one. Few people serve all that a model declares. */
export function openingContext(declaredTokens: number | undefined): number {
  if (declaredTokens === undefined || declaredTokens < 1) return USUAL_CONTEXT_TOKENS;
  return Math.min(declaredTokens, USUAL_CONTEXT_TOKENS);
}
