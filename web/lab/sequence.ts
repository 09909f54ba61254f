// An example sequence, with the model's answers marked.
import { html, nothing } from 'lit';

import { TRAINING_TOKENS, type Skill } from './limits.js';
import type { Token } from './model.js';
import type { LabWords } from './names.js';

export function tokenText({ key, digit, question }: Token): string {
  if (key === undefined) return '←2';
  return `${'ABCD'.charAt(key)}${question ? '?' : `=${String(digit)}`}`;
}

export function questionPositions(tokens: readonly Token[]): number[] {
  return tokens.flatMap(({ question }, position) => (question ? [position] : []));
}

/** The reader's choice if it is a question, or else the last one that tests `skill`. */
export function focusedPosition(
  tokens: readonly Token[],
  chosen: number | undefined,
  skill: Skill,
): number | undefined {
  if (chosen !== undefined && tokens[chosen]?.question) return chosen;
  const positions = questionPositions(tokens);
  const ofSkill = positions.filter((position) => tokens[position]?.question?.skill === skill);
  return ofSkill.at(-1) ?? positions.at(-1);
}

function explanation(t: LabWords, tokens: readonly Token[], position: number | undefined): unknown {
  const token = tokens[position ?? -1];
  if (position === undefined || !token?.question) return nothing;
  const { source, predicted } = token.question;
  return t.rich(predicted === token.digit ? 'example.right' : 'example.wrong', {
    token: tokenText(token),
    answer: token.digit,
    distance: position - source,
    position,
    predicted,
  });
}

export function sequence(
  t: LabWords,
  tokens: readonly Token[],
  options: {
    focus: number | undefined;
    onFocus: (position: number) => void;
    onAnother: () => void;
  },
): unknown {
  const { focus, onFocus } = options;
  const source = tokens[focus ?? -1]?.question?.source;
  const positions = questionPositions(tokens);
  const stepBy = (change: number) => () => {
    const next = positions.at((positions.indexOf(focus ?? -1) + change) % positions.length);
    if (next !== undefined) onFocus(next);
  };
  const cell = (token: Token, position: number) => {
    const place = `${position < TRAINING_TOKENS ? '' : 'beyond'} ${position === source ? 'source' : ''}`;
    if (!token.question) return html`<li class=${place}>${tokenText(token)}</li>`;
    const isRight = token.question.predicted === token.digit;
    // The buttons below do the same for the keyboard, without a tab stop for every question.
    return html`<li
      class="question ${place} ${position === focus ? 'focus' : ''}"
      @click=${() => {
        onFocus(position);
      }}
    >
      <b>${tokenText(token)}</b>
      <span class=${isRight ? 'ink-good' : 'ink-bad'}>${token.question.predicted}${isRight ? '✓' : '✗'}</span>
    </li>`;
  };
  return html`<ol class="tokens" start="0" translate="no" aria-label=${t('example.title')}>
      ${tokens.map(cell)}
    </ol>
    <p class="explanation" aria-live="polite">${explanation(t, tokens, focus)}</p>
    <div class="row">
      <button type="button" @click=${stepBy(-1)}>${t('example.previous')}</button>
      <button type="button" @click=${stepBy(1)}>${t('example.next')}</button>
      <button type="button" @click=${options.onAnother}>${t('example.another')}</button>
    </div>`;
}
