import { html } from 'lit';

const CLASSES: Record<string, string> = { '+': 'added', '-': 'removed' };

/** The engine's diff lines, for inside a `<pre>`. Their own + and - say what the colours say. */
export function diffLines(lines: readonly string[]): unknown {
  const spans = lines.map(
    (line) => html`<span class=${CLASSES[line.charAt(0)] ?? ''}>${line}</span>`,
  );
  return html`<div class="diff">${spans}</div>`;
}
