import { html } from 'lit';
import { live } from 'lit/directives/live.js';

import { MAX_TEXT_BYTES } from '../../engine/core.js';
import { common } from '../../messages/en/common.js';
import { words, type Locale } from '../../messages/words.js';
import type { Source } from '../source.js';

// A browser takes seconds to lay out megabytes in a text area, and some real configs are that long.
const MAX_SHOWN_CHARACTERS = 200_000;

export async function fileSource(file: File): Promise<Source> {
  // One byte past the limit is enough for the engine to refuse it, should it be the weights.
  const text = await file.slice(0, MAX_TEXT_BYTES + 1).text();
  return { text, name: file.name === 'config.json' ? undefined : file.name };
}

/** A keystroke amends the model on show; anything else brings another. */
export type ChooseSource = (source: Source, how?: { keystroke: boolean }) => void;

/** A text area that also takes a dropped file. */
export function pasteBox(
  locale: Locale,
  options: { label?: string; text: string; onChoose: ChooseSource },
): unknown {
  const { label = 'config.json', text, onChoose } = options;
  const t = words(common, locale.language);
  const tooLong = text.length > MAX_SHOWN_CHARACTERS;
  let reported = text;
  const onInput = ({ target, inputType }: InputEvent) => {
    const { value } = target as HTMLTextAreaElement;
    const keystroke =
      Math.abs(value.length - reported.length) <= 1 && !/^insertFrom/.test(inputType);
    // Chromium reports one insertion once for each of its lines.
    if (value !== reported) onChoose({ text: (reported = value) }, { keystroke });
  };
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= MAX_SHOWN_CHARACTERS) return;
    event.preventDefault();
    onChoose({ text: pasted });
  };
  const onDrop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void fileSource(file).then(onChoose);
  };
  return html`<textarea
    class="paste"
    aria-label=${label}
    placeholder=${tooLong ? t('paste.long', { length: text.length }) : t('paste.placeholder')}
    rows="9"
    wrap="off"
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    translate="no"
    .value=${live(tooLong ? '' : text)}
    @input=${onInput}
    @paste=${onPaste}
    @drop=${onDrop}
  ></textarea>`;
}
