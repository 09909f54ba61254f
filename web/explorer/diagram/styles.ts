import { css, unsafeCSS } from 'lit';

import { PART_COLOURS } from '../colours.js';

const partColours = Object.entries(PART_COLOURS)
  .map(([part, colour]) => `.part-${part}{--part:var(--${colour})}`)
  .join('');

const strip = css`
  .strip {
    position: relative;
    margin: 1em 0 0.5em;
  }
  .strip svg {
    display: block;
    width: 100%;
    height: 48px;
    overflow: visible;
    cursor: pointer;
    touch-action: pan-y;
  }
  .strip path,
  .looks path {
    fill: var(--part, none);
  }
  .strip .chosen {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  /* The input serves the keyboard and screen readers; a pointer picks on the picture. */
  .strip input[type='range'] {
    position: absolute;
    height: 100%;
    opacity: 0;
    pointer-events: none;
  }
  .strip input:focus-visible + svg {
    outline: 2px solid var(--accent);
    outline-offset: 3px;
  }
  .looks {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .looks button {
    display: flex;
    gap: 0.6em;
    align-items: center;
    padding: 0.2em 0.7em;
    border-color: var(--rule);
    font-size: 0.8125em;
    text-align: start;
  }
  .looks svg {
    flex: none;
    width: 8px;
    height: 26px;
  }
`;

// The stream is 18 px from the diagram's left edge, and branches start 30 px from the layer's.
const stream = css`
  .diagram {
    --wire: var(--edge);
    --stream: var(--muted);
    position: relative;
    isolation: isolate;
    max-width: 40em;
    margin: 1.25em auto;
    font-size: 0.8125em;
    line-height: 1.25;
  }
  .diagram.alone {
    max-width: 34em;
  }
  .diagram:not(.alone)::before {
    position: absolute;
    z-index: -1;
    inset: 1em auto 1em 16.5px;
    width: 3px;
    background: var(--stream);
    content: '';
  }
  .diagram p {
    margin: 0;
    color: var(--muted);
    font-size: 0.9em;
  }
  .diagram code {
    font-size: 0.92em;
  }
  .diagram .stream-name {
    padding: 0.8em 0 0.8em 30px;
  }
  .layer {
    margin-bottom: 12px;
    padding: 0.6em 6px 4px 0;
    border: 1px dashed var(--edge);
    border-radius: 12px;
  }
  .diagram .layer-name {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    justify-content: space-between;
    padding: 0 4px 0.8em 29px;
    color: inherit;
    font-size: 1em;
  }
  .layer-name span {
    color: var(--muted);
  }
  .step-of-layer {
    position: relative;
    margin: 4px 0 22px;
  }
  .branch {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    margin-left: 30px;
  }
  .leave,
  .return {
    position: relative;
    justify-self: start;
    width: calc(50% + 13.75px);
    height: 16px;
    margin-left: -13px;
    border: solid var(--wire);
  }
  .leave {
    border-width: 1.5px 1.5px 0 0;
    border-top-right-radius: 8px;
  }
  .return {
    border-width: 0 1.5px 1.5px 0;
    border-bottom-right-radius: 8px;
  }
  .arrow {
    position: relative;
    height: 14px;
    border-left: 1.5px solid var(--wire);
  }
  .leave::after,
  .arrow::after,
  .return::after {
    position: absolute;
    width: 7px;
    height: 6px;
    background: var(--wire);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    content: '';
  }
  .leave::after {
    right: -4px;
    bottom: -1px;
  }
  .arrow::after {
    bottom: -1px;
    left: -4px;
  }
  .return::after {
    bottom: -3.5px;
    left: 9px;
    rotate: 90deg;
  }
  .leave::before {
    position: absolute;
    top: -5px;
    left: -4.5px;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--stream);
    content: '';
  }
  .sum {
    position: absolute;
    bottom: -9.5px;
    left: 7px;
    width: 20px;
    height: 20px;
    border: 2px solid var(--stream);
    border-radius: 50%;
    background:
      linear-gradient(var(--stream) 0 0) center / 10px 2px no-repeat,
      linear-gradient(var(--stream) 0 0) center / 2px 10px no-repeat,
      var(--paper);
  }
  /* Branches side by side are drawn one above the other: their results meet on a rail at the right. */
  .parallel {
    padding-right: 10px;
  }
  .parallel .branch:not(:nth-last-child(2)) {
    margin-bottom: 14px;
  }
  .parallel .branch:not(:nth-last-child(2)) .return {
    justify-self: end;
    width: calc(50% + 8.75px);
    margin: 0 -8px 0 0;
    border-width: 0 0 1.5px 1.5px;
    border-radius: 0 0 0 8px;
  }
  .parallel .branch:not(:nth-last-child(2)) .return::after {
    content: none;
  }
  .joined .leave {
    justify-self: end;
    width: calc(50% + 8.75px);
    margin: 0 -8px 0 0;
    border-width: 1.5px 0 0 1.5px;
    border-radius: 8px 0 0;
  }
  .joined .leave::before {
    inset: -24px 0 auto auto;
    width: 1px;
    height: 24px;
    border-radius: 0;
    background: var(--wire);
  }
  .joined .leave::after {
    left: -4px;
  }
  .parallel .branch + .branch:not(.joined)::after {
    position: absolute;
    inset: -15px -8px 0 45%;
    border: solid var(--wire);
    border-width: 0 1.5px 1.5px 0;
    border-bottom-right-radius: 8px;
    content: '';
  }
  .parallel .branch + .branch:not(:nth-last-child(2))::after {
    border-bottom: 0;
    border-radius: 0;
  }
  .pill {
    width: fit-content;
    max-width: 100%;
    padding: 0.25em 0.9em;
    border: 1px solid var(--edge);
    border-radius: 1em;
    background: var(--paper);
    text-align: center;
  }
  .pill code {
    color: var(--muted);
  }
  .diagram > .pill,
  .diagram > .end + .end {
    margin-block: 12px;
  }
  .layer > .pill {
    margin: 0 0 16px 4px;
  }
`;

const cards = css`
  .card {
    width: 100%;
    padding: 0.55em 5px 0;
    border: 1.5px solid var(--part);
    border-radius: 9px;
    background: color-mix(in srgb, var(--part) 4%, var(--paper));
  }
  .card.end {
    padding-bottom: 0.55em;
  }
  .heading {
    display: flex;
    gap: 0.75em;
    align-items: baseline;
    justify-content: space-between;
  }
  .card > .heading,
  .card > p {
    padding: 0 0.35em;
  }
  .card > .heading b {
    color: var(--part);
    font-size: 1.08em;
  }
  .card > .heading span {
    color: var(--muted);
    text-align: right;
  }
  .card:not(.end) > p {
    margin: 0.15em -5px 0;
    padding: 0 calc(5px + 0.39em) 0.55em;
    border-bottom: 1px solid color-mix(in srgb, var(--part) 30%, transparent);
  }

  .flow-row {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--lanes), minmax(0, 1fr));
    padding-top: 18px;
  }
  .flow-row.last {
    padding-top: 10px;
  }
  ${unsafeCSS(
    [1, 2, 3]
      .map(
        (n) =>
          `.lanes-${n}{--lanes:${n}}.from-${n - 1}{grid-column-start:${n}}.to-${n}{grid-column-end:${n + 1}}`,
      )
      .join(''),
  )}
  .wires {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: var(--wire);
  }
  .wires svg {
    overflow: visible;
  }
  .wires line {
    stroke: var(--wire);
    stroke-width: 1.2;
    stroke-linecap: square;
  }
  .node {
    --tone: var(--edge);
    position: relative;
    display: grid;
    grid-row: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    margin: 0 2.5px;
    padding: 0.35em 2px;
    border: 1px solid var(--tone);
    border-radius: 5px;
    background: color-mix(in srgb, var(--tone) 9%, var(--paper));
    text-align: center;
    overflow-wrap: anywhere;
  }
  .node .title,
  .node .title code {
    font-weight: 600;
  }
  .node .detail {
    color: var(--muted);
    font-size: 0.88em;
  }
  .node.stacked {
    margin-right: 7px;
    box-shadow:
      2.5px -2.5px 0 -1px var(--paper),
      2.5px -2.5px 0 0 var(--tone),
      5px -5px 0 -1px var(--paper),
      5px -5px 0 0 var(--tone);
  }
  .node.step {
    padding: 0.2em 4px;
    border-radius: 1em;
    background: var(--paper);
  }
  .node.step .title,
  .node.panel .title {
    font-weight: 400;
  }
  .node.panel {
    padding: 0.5em 6px;
    background: var(--paper);
  }
  :is(.node, .sketch) .query,
  .node.query {
    --tone: var(--query);
  }
  :is(.node, .sketch) .key,
  .node.key {
    --tone: var(--key);
  }
  :is(.node, .sketch) .value,
  .node.value {
    --tone: var(--value);
  }
  .sketch .cache,
  .node.cache {
    --tone: var(--kv-cache);
  }
  .sketch .rope,
  .node.rope {
    --tone: var(--rope);
  }
  .node.state {
    --tone: var(--state);
  }
  .node.rope {
    border-width: 1.5px;
    border-radius: 1em;
  }
  /* A double edge marks what is kept between tokens. */
  .node:is(.cache, .state) {
    border: 3px double var(--tone);
  }
  .node:is(.query, .key, .value, .rope, .cache, .state) > .title,
  .panel :is(.query, .key, .value) {
    color: var(--tone);
    font-weight: 600;
  }
  .sketch {
    display: block;
    width: 100%;
    max-width: 30em;
    margin: 0.4em auto;
  }
  .sketch path {
    fill: var(--tone);
  }
  .sketch .links {
    fill: none;
    stroke: var(--edge);
    stroke-width: 0.7;
    vector-effect: non-scaling-stroke;
  }
  .sketch .idle {
    fill: var(--experts);
    fill-opacity: 0.18;
  }
  .sketch .busy {
    fill: var(--experts);
  }

  @container (min-width: 520px) {
    .diagram {
      font-size: 0.875em;
    }
    .layer {
      padding-right: 16px;
    }
    .node {
      margin: 0 7px;
    }
    .node.stacked {
      margin-right: 10px;
    }
  }
`;

export const diagramStyles = [unsafeCSS(partColours), strip, stream, cards];
