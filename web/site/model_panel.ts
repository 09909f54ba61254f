import { html, nothing, type ReactiveControllerHost } from 'lit';

import { ConfigError } from '../engine/errors.js';
import type { Language } from '../messages/area.js';
import { common } from '../messages/en/common.js';
import { site } from '../messages/en/site.js';
import { words, type Words } from '../messages/words.js';
import { fileSource, pasteBox, type ChooseSource } from '../ui/controls/paste_box.js';
import { sourceName } from '../ui/controls/source_bar.js';
import { errorNotice } from '../ui/notices.js';
import type { Source } from '../ui/source.js';
import {
  fetchFromHub,
  modelPage,
  parseHubReference,
  type HubFile,
  type HubProblem,
} from './hugging_face.js';
import { ModelPicker } from './model_picker.js';

/** No id or address is longer, and a config need not be searched for one. */
const MAX_REFERENCE_CHARACTERS = 500;

function selectLine(line: number): void {
  const box = document.querySelector<HTMLTextAreaElement>('.model-panel textarea');
  if (!box) return;
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (line - 1)) / lines.length - box.clientHeight / 2;
}

/** The ways to bring a model: a preset, Hugging Face, a file or the paste box. */
export class ModelPanel {
  private hub: { repo: string; status: HubProblem | 'fetching' } | undefined;
  private readonly host: ReactiveControllerHost;
  private readonly onChoose: ChooseSource;
  private readonly picker: ModelPicker;

  constructor(host: ReactiveControllerHost, onChoose: ChooseSource) {
    this.host = host;
    this.onChoose = onChoose;
    this.picker = new ModelPicker(host, {
      choose: this.choose,
      fetch: (file) => void this.fetch(file),
    });
  }

  readonly choose: ChooseSource = (source, how) => {
    this.hub = undefined;
    this.onChoose(source, how);
  };

  private async fetch(file: HubFile): Promise<void> {
    const asked = (this.hub = { repo: file.repo, status: 'fetching' });
    this.host.requestUpdate();
    const outcome = await fetchFromHub(file);
    // What the user has chosen since then stands.
    if (this.hub !== asked) return;
    if (typeof outcome === 'string') this.hub = { repo: file.repo, status: outcome };
    else this.choose(outcome);
    this.host.requestUpdate();
  }

  private renderHub(t: Words<typeof site>): unknown {
    if (!this.hub) return nothing;
    const { repo, status } = this.hub;
    if (status === 'fetching')
      return html`<p class="notice" role="status">${t('hub.fetching', { repo })}</p>`;
    const link = html`<a href=${modelPage(repo) ?? nothing} target="_blank" rel="noreferrer">${repo}</a>`;
    return html`<p class="notice error" role="alert">${t.rich(`hub.${status}`, { repo: link })}</p>`;
  }

  private renderError(t: Words<typeof site>, text: string, error: Error): unknown {
    const file = text.length <= MAX_REFERENCE_CHARACTERS ? parseHubReference(text) : undefined;
    if (file) {
      return html`<button type="button" class="primary" @click=${() => void this.fetch(file)}>
        ${t('hub.fetch', { repo: file.repo })}
      </button>`;
    }
    const line = error instanceof ConfigError ? error.line : undefined;
    return html`${errorNotice(t, error)}
    ${
      line === undefined
        ? nothing
        : html`<button type="button" @click=${() => {
            selectLine(line);
          }}>${t('paste.line', { line })}</button>`
    }`;
  }

  render(
    language: Language,
    shown: { source: Source; error: Error | undefined; contextControl: unknown },
  ): unknown {
    const [t, shared] = [words(site, language), words(common, language)];
    const { source, error, contextControl } = shown;
    const onFile = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const file = input.files?.[0];
      if (file) void fileSource(file).then(this.choose);
      // So that the same file can be opened again.
      input.value = '';
    };
    return html`<section class="model-panel" aria-label=${t('panel.label')}>
      <div>${this.picker.render(t, sourceName(shared, source))} ${this.renderHub(t)}</div>
      ${contextControl}
      <div class="paste-area">
        <div class="paste-head">
          <span class="label">config.json</span>
          <label class="file">${t('paste.file')}<input class="visually-hidden" type="file" @change=${onFile} /></label>
        </div>
        ${pasteBox(t, { text: source.text, onChoose: this.choose })}
        ${error ? this.renderError(t, source.text, error) : html`<small class="hint">${t('paste.hint')}</small>`}
      </div>
    </section>`;
  }
}
