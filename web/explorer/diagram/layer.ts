// The model from top to bottom: embeddings, one layer opened, the head. The residual stream runs
// down the left, and each block is a branch that leaves it and adds its result back.
import { html, nothing, type TemplateResult } from 'lit';

import type { T } from '../words.js';
import type { Block, Diagram } from '../types.js';
import { attentionCard, compressedCard, latentCard } from './attention_cards.js';
import { breakable, type Card } from './nodes.js';
import { expertsCard, mlpCard, recurrentCard } from './other_cards.js';

type Worker = Block<'attention' | 'latent' | 'compressed' | 'recurrent' | 'mlp' | 'experts'>;

interface Branch {
  before: Block[];
  worker: Worker;
  after: Block[];
}

/** Branches that read the same input and join in one sum, then what acts on the stream itself. */
interface Step {
  branches: Branch[];
  /** What acts on the sum of the branches, before that joins the stream. */
  joined?: Block[];
  onStream: Block[];
}

const isWorker = (block: Block): block is Worker =>
  !['norm', 'extra', 'embedding', 'head'].includes(block.type);

function runsBeside(wiring: Diagram['wiring'], earlier: Worker, later: Worker): boolean {
  const mixers = [earlier, later].filter(({ mixer }) => mixer !== 'none').length;
  if (wiring === 'parallelMixers') return mixers === 2;
  return wiring === 'parallelMlps' ? mixers === 0 : wiring === 'parallel';
}

function stepsOf({ blocks, wiring }: Diagram): Step[] {
  let step: Step = { branches: [], onStream: [] };
  const steps = [step];
  let waiting: Block[] = [];
  for (const block of blocks) {
    const last = step.branches.at(-1);
    if (isWorker(block)) {
      const beside = last && runsBeside(wiring, last.worker, block);
      if (!beside) steps.push((step = { branches: [], onStream: [] }));
      // Branches side by side may share one norm.
      const before = beside && waiting.length === 0 ? last.before : waiting;
      step.branches.push({ before, worker: block, after: [] });
      waiting = [];
    } else if (block.type !== 'norm' || block.place === 'before' || waiting.length > 0) {
      waiting.push(block);
    } else {
      (block.place === 'after' && last ? last.after : step.onStream).push(block);
    }
  }
  step.onStream.push(...waiting);
  // Where the last of two branches has more norms than the first, those close both.
  for (const each of steps) {
    const [first, second] = each.branches;
    if (first && second) each.joined = second.after.splice(first.after.length);
  }
  return steps;
}

function cardOf(t: T, block: Worker, width: number): Card {
  switch (block.type) {
    case 'attention':
      return attentionCard(t, block);
    case 'latent':
      return latentCard(t, block);
    case 'compressed':
      return compressedCard(t, block);
    case 'recurrent':
      return recurrentCard(t, block, width);
    case 'mlp':
      return mlpCard(t, block);
    case 'experts':
      return expertsCard(t, block);
  }
}

/** A block that is drawn closed. */
function pill(t: T, block: Block): TemplateResult {
  if (block.type === 'norm') {
    return html`<div class="pill"><b>${block.kind}</b> ${breakable(block.name)}</div>`;
  }
  const params = t.params(block.params);
  if (block.type !== 'embedding' && block.type !== 'head') {
    return html`<div class="pill">${breakable(block.name)} ${params}</div>`;
  }
  const isHead = block.type === 'head';
  const title = isHead
    ? t('part.head')
    : block.ofTokens
      ? t('card.embedding')
      : breakable(block.name);
  const detail = t(isHead ? 'note.head' : 'note.embedding', {
    rows: block.rows,
    width: block.width,
  });
  return html`<div class="card end part-${isHead ? 'head' : 'embeddings'}">
    <div class="heading"><b>${title}</b><span>${isHead && block.tied ? t('note.tied') : params}</span></div>
    <p>${detail}</p>
  </div>`;
}

function card(t: T, worker: Worker, width: number): TemplateResult {
  const { title, notes, body } = cardOf(t, worker, width);
  return html`<div class="card part-${worker.mixer === 'none' ? worker.type : worker.mixer}">
    <div class="heading"><b>${title}</b><span>${t.params(worker.params)}</span></div>
    <p>${notes.filter(Boolean).join(' · ')}</p>
    ${body}
  </div>`;
}

function branchView(t: T, { before, worker, after }: Branch, width: number): TemplateResult {
  const arrow = html`<div class="arrow"></div>`;
  return html`<div class="branch">
    <div class="leave"></div>
    ${before.map((block) => html`${pill(t, block)}${arrow}`)}
    ${card(t, worker, width)}
    ${after.map((block) => html`${arrow}${pill(t, block)}`)}
    <div class="return"></div>
  </div>`;
}

function stepView(t: T, { branches, joined = [], onStream }: Step, width: number): TemplateResult {
  const closing = html`<div class="branch joined">
    <div class="leave"></div>
    ${joined.map((block) => pill(t, block))}
    <div class="return"></div>
  </div>`;
  const sum = html`<div class="step-of-layer ${branches.length > 1 ? 'parallel' : ''}">
    ${branches.map((branch) => branchView(t, branch, width))} ${joined.length > 0 ? closing : nothing}
    <div class="sum" role="img" aria-label=${t('diagram.add')}></div>
  </div>`;
  return html`${branches.length > 0 ? sum : nothing}${onStream.map((block) => pill(t, block))}`;
}

export function layerDiagram(t: T, diagram: Diagram): TemplateResult {
  const { width, layer, kindOfLayer } = diagram;
  const alike = diagram.kinds[kindOfLayer[layer] ?? 0]?.repeats ?? 1;
  const title = t('diagram.layer', { layer: layer + 1, layers: kindOfLayer.length });
  return html`<div class="diagram" part="diagram" role="group" aria-label=${t('diagram.label')}>
    ${diagram.input.map((block) => pill(t, block))}
    <p class="stream-name">${t('diagram.stream', { width })}</p>
    <div class="layer">
      <p class="layer-name"><b>${title}</b><span>${t('diagram.alike', { alike })}</span></p>
      ${stepsOf(diagram).map((step) => stepView(t, step, width))}
    </div>
    ${diagram.output.map((block) => pill(t, block))}
  </div>`;
}

/** The opened layer's attention block alone. */
export function attentionDiagram(t: T, { blocks, width }: Diagram): unknown {
  const block = blocks.find((each) => each.type === 'attention' || each.type === 'latent');
  return block ? html`<div class="diagram alone">${card(t, block, width)}</div>` : nothing;
}
