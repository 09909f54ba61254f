import { html, nothing } from 'lit';

import { common } from '../messages/en/common.js';
import { words, type Locale } from '../messages/words.js';
import { fold } from '../ui/controls/fold.js';
import { table, type Table } from '../ui/controls/table.js';
import { saveSvg, type KeyLine } from './save_svg.js';
import { sized } from './sized.js';

export interface Figure {
  title: string;
  /** Keeps the title for screen readers alone, where a heading has just said it. */
  hideTitle?: boolean;
  /** The saved file's name, without `.svg`. */
  fileName: string;
  /** One or more `<svg>` drawn in pixels, so that text keeps its size at any width. */
  picture: (widthPx: number) => unknown;
  caption?: unknown;
  /** For the saved file, if the page has the picture's key outside the picture. */
  savedKey?: readonly KeyLine[];
  /** The same facts for a reader who cannot see the picture, or wants the numbers. */
  table: () => Table;
}

export function figure({ language }: Locale, options: Figure): unknown {
  const { title, hideTitle, fileName, picture, caption } = options;
  const t = words(common, language);
  const save = ({ currentTarget }: Event) => {
    const container = (currentTarget as Element).closest('figure')?.querySelector('.picture');
    if (container) saveSvg(container, title, fileName, options.savedKey);
  };
  return html`<figure>
    <figcaption class=${hideTitle ? 'visually-hidden' : 'figure-title'}>${title}</figcaption>
    <div class="picture">${sized(picture)}</div>
    ${caption ? html`<p class="note">${caption}</p>` : nothing}
    <div class="figure-foot">
      ${fold(t('figure.table'), () => table(title, options.table()))}
      <button type="button" class="quiet" @click=${save}>${t('figure.save')}</button>
    </div>
  </figure>`;
}
