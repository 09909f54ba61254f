import { html, noChange, nothing } from 'lit';
import { directive, Directive, type AttributePart } from 'lit/directive.js';

import { common } from '../../messages/en/common.js';
import { words, type Locale } from '../../messages/words.js';
import { parseAmount } from '../amount.js';

export interface NumberBox {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Takes fractions as well as whole numbers. */
  fractional?: boolean;
  /** A typed k is 1,024. */
  tokens?: boolean;
  onInput: (value: number) => void;
}

/** Writes a new value into the box, but never over what the user is typing there. */
class UnlessTyping extends Directive {
  private shown: string | undefined;

  render(text: string): unknown {
    return text;
  }

  override update({ element }: AttributePart, [text]: [string]): unknown {
    const box = element as HTMLInputElement;
    if (text !== this.shown && box.dataset.typing === undefined) {
      box.value = text;
      box.removeAttribute('aria-invalid');
    }
    this.shown = text;
    return noChange;
  }
}
const unlessTyping = directive(UnlessTyping);

/** The bare input, and the line that shows when its text is refused. */
export function numberInput(locale: Locale, box: NumberBox): unknown {
  const { label, value, min, max, fractional } = box;
  const read = (input: HTMLInputElement): number | undefined => {
    const typed = parseAmount(input.value, box.tokens ? 1024 : 1000);
    if (typed === undefined || typed < min || typed > max) return undefined;
    return fractional || Number.isInteger(typed) ? typed : undefined;
  };
  const onInput = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const typed = read(input);
    input.dataset.typing = '';
    if (typed === undefined) return;
    input.removeAttribute('aria-invalid');
    box.onInput(typed);
  };
  const onDone = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.dataset.typing === undefined) return;
    const typed = read(input);
    delete input.dataset.typing;
    if (typed === undefined) input.setAttribute('aria-invalid', 'true');
    else input.value = locale.number(typed);
  };
  const t = words(common, locale.language);
  const rule = t(fractional ? 'typed.number' : 'typed.whole', { min, max });
  return html`<input
      class="number ${value >= 1e7 ? 'long' : ''}"
      type="text"
      autocomplete="off"
      spellcheck="false"
      aria-label=${label}
      .value=${unlessTyping(locale.number(value))}
      @input=${onInput}
      @change=${onDone}
      @blur=${onDone}
    /><small class="refusal" role="alert">${rule}</small>`;
}

/** A labelled number with no slider. */
export function numberBox(locale: Locale, box: NumberBox & { hint?: unknown }): unknown {
  return html`<div class="control">
    <span class="label">${box.label}</span>${numberInput(locale, box)}
    ${box.hint ? html`<small class="hint">${box.hint}</small>` : nothing}
  </div>`;
}
