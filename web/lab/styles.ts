import { css } from 'lit';

export const labStyles = css`
  .transport {
    margin: 0.75em 0;
  }
  .transport > button:last-of-type {
    margin-right: 0.6em;
  }
  .transport > button:first-child {
    min-width: 7.5em;
  }
  .progress {
    display: grid;
    flex: 1 1 16em;
    gap: 0.3em;
  }
  progress {
    width: 100%;
    height: 4px;
    margin-top: 0.4em;
    border: 0;
    background: var(--rule);
    appearance: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--accent);
  }
  ::-moz-progress-bar {
    background: var(--accent);
  }

  .tour {
    display: grid;
    grid-auto-rows: 1fr;
    gap: 0.4em;
    margin: 0.75em 0 0;
    padding: 0;
    list-style: none;
  }
  .tour button {
    display: flex;
    gap: 0.75em;
    align-items: center;
    width: 100%;
    height: 100%;
    min-height: 5em;
    padding: 0.4em 0.8em;
    border-color: var(--rule);
    font-size: 0.9375em;
    font-weight: inherit;
    line-height: 1.35;
    text-align: start;
  }
  .tour b {
    font-size: 1.25em;
    line-height: 1;
  }
  .ordinal {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border: 1px solid var(--edge);
    border-radius: 50%;
    font-size: 0.875em;
  }
  .tour [aria-current] {
    border-color: var(--accent);
  }
  [aria-current] .ordinal {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--paper);
  }

  /* Eight or sixteen to a row, so that the training length ends one. */
  .tokens {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 2px;
    margin: 0.6em 0;
    padding: 0;
    font: 0.8125em / 1.3 var(--mono);
    list-style: none;
  }
  @container (width >= 560px) {
    .tokens {
      grid-template-columns: repeat(16, minmax(0, 1fr));
    }
  }
  .tokens li {
    display: grid;
    place-content: center;
    min-height: var(--target);
    border: 1px solid var(--rule);
    border-radius: 4px;
    color: var(--muted);
    text-align: center;
  }
  .tokens .beyond {
    border-color: transparent;
    background: var(--surface);
  }
  .tokens .question {
    color: inherit;
    cursor: pointer;
  }
  .tokens :is(.focus, .source) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
    color: inherit;
  }
  .tokens .source {
    outline-style: dashed;
  }
  .explanation {
    font-size: 0.9375em;
  }
  @container (width < 560px) {
    :is(.explanation, .score) {
      min-height: 3em;
    }
  }

  .skills {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13.5em), 1fr));
    gap: 0 1.25em;
  }
  .controls + :is(.controls, .runs) {
    margin-top: 1.75em;
  }
  .run-key {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.25em;
  }
  .runs td {
    padding: 0 0 0 0.6em;
  }
  .runs tbody th {
    padding: 0;
  }
  .runs tbody :is(th, td) {
    vertical-align: middle;
  }
  .runs button:disabled {
    visibility: hidden;
  }
  button.run {
    display: flex;
    align-items: center;
    width: 100%;
    padding: 0.2em 0;
    border: 0;
    font-size: 1em;
    font-weight: inherit;
    text-align: start;
  }
  .run .swatch {
    flex: none;
  }
  .runs tr:has([aria-current='true']) {
    background: var(--surface);
    font-weight: 650;
  }
`;
