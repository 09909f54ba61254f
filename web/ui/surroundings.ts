// What a widget takes from the page around it.
import { languageOf, type Language } from '../messages/area.js';

/** The nearest `lang`, looking out through shadow roots. */
export function languageAround(element: Element): Language {
  const tag = element.closest('[lang]')?.getAttribute('lang');
  if (typeof tag === 'string') return languageOf(tag);
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageAround(root.host) : 'en';
}

/**
 * Whether the text around the probe is light. Hosts go dark by a media query, `color-scheme`, a
 * class or an attribute, or never; the colour of their text is right in every case. The probe's
 * colour is mixed in sRGB, so it computes to `color(srgb r g b)` whatever the host wrote.
 */
export function hasLightText(probe: Element): boolean {
  const channels = getComputedStyle(probe).color.match(/-?[\d.]+(?:e-?\d+)?/g) ?? [];
  const [red = 0, green = 0, blue = 0] = channels.map(Number);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.55;
}
