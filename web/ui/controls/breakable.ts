import { html } from 'lit';

/** A longer text is a link or a whole config, which is copied rather than read. */
const MAX_CHARACTERS = 4000;

/** Code that wraps after its punctuation, and so never inside a number. Its text is unchanged. */
export function breakable(code: string): unknown {
  if (code.length > MAX_CHARACTERS) return code;
  return code.split(/(?<=[,:=_])/).map((piece) => html`${piece}<wbr />`);
}
