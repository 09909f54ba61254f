import { html, nothing } from 'lit';

import { common } from '../../messages/en/common.js';
import { words, type Locale } from '../../messages/words.js';
import { breakable } from './breakable.js';

const CONFIRMATION_MS = 2000;

/** Text to copy, under its label. `shown` may present it otherwise, as a diff does. */
export function copyBox(
  { language }: Locale,
  { label, text, shown }: { label: string; text: string; shown?: unknown },
): unknown {
  const t = words(common, language);
  const copy = async ({ currentTarget }: Event) => {
    const box = (currentTarget as Element).closest('.copy-box');
    const [status, code] = [
      box?.querySelector('.copied'),
      box?.querySelector<HTMLElement>('pre:last-of-type'),
    ];
    if (!status || !code) return;
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = t('copy.done');
      setTimeout(() => (status.textContent = ''), CONFIRMATION_MS);
    } catch {
      // Plain HTTP and some frames have no clipboard.
      code.hidden = false;
      getSelection()?.selectAllChildren(code);
      status.textContent = t('copy.refused');
    }
  };
  return html`<div class="copy-box" role="group" aria-label=${label}>
    <div class="copy-head">
      <span class="label">${label}</span>
      <small class="copied" aria-live="polite"></small>
      <button type="button" class="quiet" @click=${copy}>${t('copy')}</button>
    </div>
    <pre tabindex="0" translate="no">${shown ?? breakable(text)}</pre>
    ${shown === undefined ? nothing : html`<pre tabindex="0" translate="no" hidden>${text}</pre>`}
  </div>`;
}
