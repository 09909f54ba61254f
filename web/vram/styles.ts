import { css } from 'lit';

export const vramStyles = css`
  .basis {
    display: block;
    margin-top: 0.2em;
    color: var(--muted);
    font-size: 0.78em;
  }
  .verdict {
    --tone: var(--muted);
    display: flex;
    gap: 0.6em;
    align-items: baseline;
    /* Room for its longest wording, so that the slider below stays under the finger. */
    min-height: 4em;
  }
  .verdict.good,
  .grid .fits {
    --tone: var(--good);
  }
  .verdict.warning {
    --tone: var(--warning);
  }
  .verdict.bad,
  .grid .short {
    --tone: var(--bad);
  }
  .verdict b:first-of-type {
    color: var(--tone);
  }
  .sign {
    flex: none;
    width: 1.5em;
    border-radius: 50%;
    background: var(--tone);
    color: var(--paper);
    font-weight: 700;
    text-align: center;
  }
  .controls.main {
    display: flex;
    flex-wrap: wrap;
    margin-bottom: 0.25em;
  }
  .main > * {
    flex: 1 1 5.5em;
    max-width: 9em;
  }
  .main > :has(select) {
    flex: 3 1 10em;
    max-width: 24em;
  }
  .main > .slider {
    flex: 5 1 17em;
    max-width: none;
  }
  .controls.settings {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 9em), 1fr));
    margin-top: 0.25em;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.25em, 1fr));
    gap: 1em;
    margin: 1em 0 1.5em;
  }
  .tiles > div {
    padding-top: 0.5em;
    border-top: 1px solid var(--rule);
  }
  .tiles dt {
    color: var(--muted);
    font-size: 0.8125em;
    font-weight: 600;
  }
  .tiles dd {
    margin: 0;
  }
  .tiles b {
    font-size: 1.125em;
  }
  .tiles small {
    display: block;
    line-height: 1.35;
  }

  .remedies,
  .lines,
  .sources {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .remedies {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr));
    gap: 0.5em;
    margin-bottom: 1.5em;
  }
  .remedies button {
    display: grid;
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 0.5em 0.8em;
    text-align: start;
  }
  .remedies span {
    color: var(--accent);
    font-weight: 600;
  }
  .remedies small {
    font-size: 0.9em;
    font-weight: 400;
  }

  .grid {
    table-layout: fixed;
  }
  .grid :is(th, td) {
    padding: 1.5px;
    border: 0;
    text-align: center;
    vertical-align: middle;
  }
  .grid tr > :first-child {
    width: 10.5em;
    text-align: start;
    line-height: 1.2;
  }
  .grid thead th {
    white-space: nowrap;
  }
  .grid tbody th {
    font-weight: 600;
  }
  .grid th small {
    float: right;
    margin: 0.15em 0.75em 0 0;
    font-weight: 400;
  }
  .grid button {
    width: 100%;
    padding: 0;
    border: 2px solid transparent;
    border-radius: 4px;
    background: var(--surface);
    font-size: 1em;
    font-weight: 400;
    line-height: 1.15;
  }
  .grid .fits {
    background: color-mix(in srgb, var(--good) 15%, transparent);
    font-weight: 600;
  }
  .grid .short,
  .grid .refused {
    color: var(--muted);
  }
  .grid .mark {
    margin-right: 0.35em;
    color: var(--tone, inherit);
  }
  .grid button:hover {
    border-color: var(--edge);
  }
  .grid button[aria-current='true'] {
    border-color: var(--accent);
  }

  .working details {
    border-bottom: 1px solid var(--rule);
  }
  .working summary {
    width: auto;
    font-size: 0.9375em;
  }
  .working summary,
  .entry b {
    color: inherit;
  }
  .entry {
    display: inline-flex;
    gap: 0.75em;
    align-items: baseline;
    width: calc(100% - 1.25em);
  }
  .entry b {
    margin-left: auto;
    white-space: nowrap;
  }
  .entry .tag {
    min-width: 5.5em;
    color: var(--muted);
    font-weight: 500;
    text-align: center;
  }
  .tag.estimated {
    border-style: dashed;
  }
  .working details > :not(summary) {
    margin-left: 1.1rem;
  }
  .lines li {
    display: flex;
    gap: 1.5em;
    justify-content: space-between;
    padding: 0.25em 0;
    font-size: 0.875em;
  }
  .lines b {
    white-space: nowrap;
  }
  .sources {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    margin-bottom: 1em;
    font-size: 0.8125em;
  }
  .sources li {
    padding: 0.1em 0.5em;
    border-radius: 4px;
    background: var(--surface);
  }
  .sources small {
    font-size: 0.9em;
  }

  @container (width < 34em) {
    .verdict {
      min-height: 6.8em;
    }
    .controls.settings {
      column-gap: 1em;
    }
    .grid tr > :first-child {
      width: 5.6em;
      font-size: 0.85em;
    }
    .grid th small,
    .grid .mark {
      display: block;
      float: none;
      margin: 0;
    }
    .grid button {
      min-height: 44px;
      font-size: 0.9em;
    }
    .entry {
      gap: 0.5em;
    }
    .lines li {
      flex-direction: column;
      gap: 0;
    }
  }
`;
