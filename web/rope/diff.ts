import { html } from 'lit';

import { breakable } from '../ui/controls/breakable.js';

const CLASSES: Record<string, string> = { '+': 'added', '-': 'removed' };

// A long line must not break between its mark and its key.
const withFirmIndent = (line: string) =>
  line.replace(/^. +/, (start) => start.replaceAll(' ', '\u00a0'));

/** The engine's diff lines, for inside a `<pre>`. Their own + and - say what the colours say. */
export function diffLines(lines: readonly string[]): unknown {
  const spans = lines.map(
    (line) =>
      html`<span class=${CLASSES[line.charAt(0)] ?? ''}>${breakable(withFirmIndent(line))}</span>`,
  );
  return html`<div class="diff">${spans}</div>`;
}
