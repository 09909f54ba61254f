const AMOUNT = /^(-?(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)?(?:\.\d+)?(?:e[+-]?\d+)?)([kmb]?)$/;
const POWERS: Record<string, number> = { '': 0, k: 1, m: 2, b: 3 };

/**
 * A number as people type it: `131,072`, `128k`, `1M`, `1e6`. For tokens a k is 1,024, as in
 * models' names. A comma must group thousands, so the decimal comma of `1,5k` is refused.
 */
export function parseAmount(typed: string, kilo: 1000 | 1024 = 1000): number | undefined {
  // NFKC turns the full-width digits of Korean, Japanese and Chinese keyboards into ASCII.
  const compact = typed.normalize('NFKC').toLowerCase().replace(/[\s_]/g, '');
  const [, digits = '', suffix = ''] = AMOUNT.exec(compact) ?? [];
  if (digits === '') return undefined;
  const value = Number(digits.replaceAll(',', '')) * kilo ** (POWERS[suffix] ?? 0);
  if (!Number.isFinite(value)) return undefined;
  return suffix === '' ? value : Math.round(value);
}
