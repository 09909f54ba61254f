import { html, nothing, type ReactiveControllerHost } from 'lit';

import type { site } from '../messages/en/site.js';
import type { Words } from '../messages/words.js';
import { copyBox } from '../ui/controls/copy_box.js';
import { addressOf } from './address.js';
import { encodeLink, type Shared } from './link.js';
import { frameSnippet, htmlSnippet, reactSnippet, type Embedded } from './snippets.js';

type Request =
  | { kind: 'share'; query: string; shared: Shared }
  | { kind: 'embed'; query: string; shared: Shared; embedded: Embedded; heightPx: number };

/** The share link or the embed snippets, for the state at the moment of asking. */
export class ShareDialog {
  /** No fragment means that the state is too large for a link. */
  private shown: (Request & { fragment: string | undefined }) | undefined;
  private readonly host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.host = host;
  }

  async open(request: Request): Promise<void> {
    this.shown = { ...request, fragment: await encodeLink(request.shared).catch(() => undefined) };
    this.host.requestUpdate();
    await this.host.updateComplete;
    document.querySelector('dialog')?.showModal();
  }

  private renderBody(t: Words<typeof site>, shown: NonNullable<ShareDialog['shown']>): unknown {
    const { query, fragment } = shown;
    if (shown.kind === 'share') {
      if (fragment === undefined) return html`<p class="notice error">${t('share.too-large')}</p>`;
      return html`<p class="note">${t.rich('share.about')}</p>
        ${copyBox(t, { label: t('share.link'), text: addressOf(query, fragment) })}`;
    }
    const { embedded, heightPx } = shown;
    // The offline page has no embed.html beside it.
    const framed = fragment !== undefined && location.protocol !== 'file:';
    const frame = () =>
      frameSnippet(
        addressOf(query, fragment ?? '', 'embed.html'),
        t(`tool.${embedded.tool}`),
        heightPx,
      );
    return html`<p class="note">${t.rich('embed.about')}</p>
      ${copyBox(t, { label: 'HTML', text: htmlSnippet(embedded) })}
      ${copyBox(t, { label: 'React, MDX', text: reactSnippet(embedded) })}
      ${framed ? copyBox(t, { label: 'iframe', text: frame() }) : nothing}`;
  }

  render(t: Words<typeof site>): unknown {
    if (!this.shown) return nothing;
    const onClose = () => {
      this.shown = undefined;
      this.host.requestUpdate();
    };
    return html`<dialog aria-labelledby="dialog-title" closedby="any" @close=${onClose}>
      <form method="dialog" class="dialog-head">
        <h2 id="dialog-title">${t(`${this.shown.kind}.title`)}</h2>
        <button>${t('dialog.close')}</button>
      </form>
      ${this.renderBody(t, this.shown)}
    </dialog>`;
  }
}
