import { html, nothing, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';

import type { site } from '../messages/en/site.js';
import type { Words } from '../messages/words.js';
import { presets } from '../presets/index.js';
import type { Source } from '../ui/source.js';
import { presetSource } from '../ui/source_loader.js';
import { parseHubReference, type HubFile } from './hugging_face.js';

interface Item {
  label: string;
  detail: string;
  choose: () => void;
}

const squeezed = (text: string) => text.toLowerCase().replace(/[\s._/-]/g, '');

/** "llama 3.1 70" finds Llama-3.1-70B. */
export function searchPresets(query: string): typeof presets {
  const terms = query.split(/\s+/).map(squeezed);
  return presets.filter(({ id, repo }) =>
    terms.every((term) => squeezed(`${repo} ${id}`).includes(term)),
  );
}

interface Actions {
  choose(source: Source): void;
  fetch(file: HubFile): void;
}

/** A combobox of presets, which also offers to fetch what looks like a Hugging Face model. */
export class ModelPicker {
  private open = false;
  /** Undefined while the box shows the current model's name. */
  private query: string | undefined;
  private active = 0;
  private readonly host: ReactiveControllerHost;
  private readonly actions: Actions;

  constructor(host: ReactiveControllerHost, actions: Actions) {
    this.host = host;
    this.actions = actions;
  }

  private items(t: Words<typeof site>): Item[] {
    const items = searchPresets(this.query ?? '').map(({ id, repo }) => ({
      label: id,
      detail: repo.split('/')[0] ?? '',
      choose: () => {
        const preset = presetSource(id);
        if (preset) this.actions.choose(preset);
      },
    }));
    const file = parseHubReference(this.query ?? '');
    if (!file) return items;
    const choose = () => {
      this.actions.fetch(file);
    };
    const fetchItem = { label: t('hub.fetch', { repo: file.repo }), detail: '', choose };
    // Enter must not take a preset whose name merely contains the id that was typed.
    return presetSource(this.query ?? '') ? [...items, fetchItem] : [fetchItem, ...items];
  }

  private show(open: boolean, query?: string, active = 0): void {
    [this.open, this.query, this.active] = [open, query, active];
    this.host.requestUpdate();
    if (!open) return;
    void this.host.updateComplete.then(() => {
      document.getElementById(`model-${this.active}`)?.scrollIntoView({ block: 'nearest' });
    });
  }

  private pick(item: Item | undefined): void {
    if (!item) return;
    this.show(false);
    item.choose();
  }

  private onKey(event: KeyboardEvent, items: Item[], currentIndex: number): void {
    if (event.isComposing) return;
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move !== undefined) {
      const next = this.open ? (this.active + move + items.length) % items.length : currentIndex;
      this.show(true, this.query, next || 0);
    } else if (event.key === 'Enter' && this.open) this.pick(items[this.active]);
    else if (event.key === 'Escape') this.show(false);
    else return;
    event.preventDefault();
  }

  render(t: Words<typeof site>, currentName: string): unknown {
    const items = this.items(t);
    const currentIndex = Math.max(
      0,
      items.findIndex(({ label }) => label === currentName),
    );
    const listed = this.open && items.length > 0;
    const option = (item: Item, index: number) =>
      html`<li id="model-${index}" role="option" aria-selected=${index === this.active}
        @click=${() => {
          this.pick(item);
        }}>${item.label} <small>${item.detail}</small></li>`;
    return html`<div class="control picker">
      <label class="label" for="model">${t('picker.label')}</label>
      <input
        id="model"
        type="text"
        role="combobox"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        aria-autocomplete="list"
        aria-controls="models"
        aria-describedby="model-hint"
        aria-expanded=${listed}
        aria-activedescendant=${listed ? `model-${this.active}` : nothing}
        placeholder=${t('picker.placeholder')}
        .value=${live(this.query ?? currentName)}
        @focus=${({ target }: Event) => {
          (target as HTMLInputElement).select();
        }}
        @click=${() => {
          if (!this.open) this.show(true, '', currentIndex);
        }}
        @input=${({ target }: Event) => {
          this.show(true, (target as HTMLInputElement).value);
        }}
        @keydown=${(event: KeyboardEvent) => {
          this.onKey(event, items, currentIndex);
        }}
        @blur=${() => {
          this.show(false);
        }}
      />
      <div class="popup" ?hidden=${!this.open} @mousedown=${(event: Event) => {
        event.preventDefault();
      }}>
        <ul id="models" role="listbox" tabindex="-1" aria-label=${t('picker.list')} ?hidden=${!listed}>
          ${listed ? items.map(option) : nothing}
        </ul>
        <p class="note" role="status" ?hidden=${listed}>${this.open && !listed ? t.rich('picker.none') : nothing}</p>
      </div>
      <small class="hint" id="model-hint">${t('picker.hint', { count: presets.length })}</small>
    </div>`;
  }
}
