import { html, nothing } from 'lit';

import { ConfigError } from '../engine/errors.js';
import type { Finding, Report } from '../engine/types.js';
import type { Language } from '../messages/area.js';
import { areaOf } from '../messages/coded.js';
import { common } from '../messages/en/common.js';
import type { Coded } from '../messages/text.js';
import { words, type Locale } from '../messages/words.js';

/** An error's or a finding's message, with its code and bold kept. */
export function codedText(language: Language, coded: Coded): unknown {
  return words(areaOf(coded), language).coded(coded);
}

/** A ConfigError is the input's fault. Any other is ours, and must not pass for a result either. */
export function errorNotice({ language }: Locale, error: Error): unknown {
  const message =
    error instanceof ConfigError
      ? codedText(language, error)
      : words(common, language).rich('fault', { detail: error.message });
  return html`<p class="notice error" role="alert">${message}</p>`;
}

/** Says so if the family is unknown, or some of its figures are not confirmed. */
export function estimateNotice({ language }: Locale, report: Report): unknown {
  const { support, estimated, family } = report.model;
  if (support === 'partial' || (support === 'exact' && estimated.length === 0)) return nothing;
  const t = words(common, language);
  const unknown = report.findings.find(({ code }) => code === 'unknown-family');
  return html`<p class="notice warning">
    <span class="tag ink-warning">${t('estimate')}</span>
    ${
      unknown
        ? codedText(language, unknown)
        : t.rich('estimate.why', { family, fields: estimated.join(', ') })
    }
  </p>`;
}

/** `more` adds to a finding, such as its corrected lines and a button that applies them. */
export function findingList<Listed extends Pick<Finding, 'code' | 'severity' | 'args'>>(
  { language }: Locale,
  listed: readonly Listed[],
  more?: (finding: Listed) => unknown,
): unknown {
  if (listed.length === 0) return nothing;
  const t = words(common, language);
  return html`<ul class="findings">
    ${listed.map(
      (finding) =>
        html`<li class="notice ${finding.severity}">
          <b class="severity">${t(`severity.${finding.severity}`)}</b>
          ${codedText(language, finding)} ${more?.(finding)}
        </li>`,
    )}
  </ul>`;
}
