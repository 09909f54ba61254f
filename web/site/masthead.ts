import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';

import { languageOf, LANGUAGES, type Language } from '../messages/area.js';
import type { site } from '../messages/en/site.js';
import { sentences, type Words } from '../messages/words.js';

const NATIVE_NAMES = { en: 'English', ko: '한국어', ja: '日本語', zh: '中文' };

export function masthead(t: Words<typeof site>, onLanguage: (language: Language) => void): unknown {
  const onChange = ({ target }: Event) => {
    onLanguage(languageOf((target as HTMLSelectElement).value));
  };
  return html`<header class="masthead">
    <h1>
      <svg width="34" height="20" viewBox="0 0 34 20" aria-hidden="true">
        <path d="M1.5 10C2.5 0 4.5 0 5.5 10S9.5 20 11 10 16.5 0 19 10 28 22 32.5 8"></path>
      </svg>
      ropescope
    </h1>
    <p>${t('tagline')}</p>
    <select aria-label=${t('language')} @change=${onChange}>
      ${LANGUAGES.map(
        (language) =>
          html`<option value=${language} lang=${language} .selected=${live(language === t.language)}>${NATIVE_NAMES[language]}</option>`,
      )}
    </select>
  </header>`;
}

export function footer(t: Words<typeof site>): unknown {
  // The offline page is a single file, with nothing beside it.
  const online = location.protocol !== 'file:';
  return html`<footer class="colophon">
    <p>${sentences(t, t('footer.about'), t.language === 'en' ? nothing : t('footer.translated'))}</p>
    ${
      online
        ? html`<p class="row">
          <a href="post.html">${t('footer.post')}</a>
          <a href="offline.html" download="ropescope.html">${t('footer.offline')}</a>
          <a href="NOTICES.txt">${t('footer.licences')}</a>
        </p>`
        : nothing
    }
  </footer>`;
}
