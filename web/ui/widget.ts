import { adoptStyles, css, html, LitElement, nothing, type CSSResultOrNative } from 'lit';

import type { Language } from '../messages/area.js';
import { shell } from '../messages/en/shell.js';
import { loadLanguage } from '../messages/load.js';
import { words } from '../messages/words.js';
import { attributeName, type Fields, type Settings, type State } from './fields.js';
import { Store } from './store.js';
import { hasLightText, languageAround } from './surroundings.js';
import type { View } from './view.js';

const NEAR_VIEWPORT = '600px';

const shellStyles = css`
  :host {
    display: block;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
  }
  :host([hidden]) {
    display: none;
  }
  /* Its transition ends whenever the host's text changes colour, whatever the cause. */
  .probe {
    display: block;
    color: color-mix(in srgb, currentColor, currentColor);
    transition: color 1ms;
  }
  .waiting {
    display: grid;
    place-content: center;
    justify-items: center;
    box-sizing: border-box;
    padding: 1em;
    border-radius: 6px;
    background: #8080800f;
    text-align: center;
  }
  .waiting button {
    min-height: 44px;
    padding: 0 1.2em;
    font: inherit;
  }
`;

/**
 * The small part of a widget that every page loads: its attributes, state, language and colour
 * scheme. Its view, which does the work, is fetched when the widget nears the viewport.
 */
export abstract class Widget<Declared extends Fields = Fields> extends LitElement {
  /** A subclass declares its state here. */
  static fields: Fields = {};
  static override styles = [shellStyles];

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'lang', ...Object.keys(this.fields).map(attributeName)];
  }

  /** @internal */
  readonly store = new Store((this.constructor as typeof Widget).fields as Declared);
  /** @internal The language on show, which trails the one asked for while that loads. */
  language: Language = 'en';

  private loadedView: View<Declared> | undefined;
  private phase: 'idle' | 'loading' | 'ready' | 'failed' = 'idle';
  private dark = false;
  private readonly languageWatch = new MutationObserver(() => void this.followLanguage());
  private readonly viewportWatch = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      this.followScheme();
      if (this.phase === 'idle') this.start();
    },
    { rootMargin: NEAR_VIEWPORT },
  );

  protected abstract createView(): Promise<View<Declared>>;
  /** About how tall the widget will be, so that the host's text does not jump when it loads. */
  protected abstract reservedHeightPx(narrow: boolean): number;

  /** The attributes that would give another widget this one's state. */
  get settings(): Settings {
    return this.store.settings;
  }

  set settings(settings: Settings) {
    this.store.settings = settings;
    this.requestUpdate();
  }

  /** @internal */
  get state(): State<Declared> {
    return this.store.state;
  }

  /** @internal A change that the user made. */
  change(patch: Partial<State<Declared>>): void {
    this.store.assign(patch);
    this.requestUpdate();
    this.announce('ropescope-change', { settings: this.settings });
  }

  /** @internal */
  announce(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** @internal Loads the view now, wherever the widget is, and even if that failed before. */
  start(): void {
    if (this.phase === 'idle' || this.phase === 'failed') void this.load();
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    if (name === 'lang') void this.followLanguage();
    this.store.read(name, text ?? undefined);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A property set before the element was defined hides the accessor.
    if (Object.hasOwn(this, 'settings')) {
      const { settings } = this;
      Reflect.deleteProperty(this, 'settings');
      this.settings = settings;
    }
    this.languageWatch.observe(this.ownerDocument, { subtree: true, attributeFilter: ['lang'] });
    this.viewportWatch.observe(this);
    void this.followLanguage();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.languageWatch.disconnect();
    this.viewportWatch.disconnect();
    this.loadedView?.disconnected();
  }

  private async load(): Promise<void> {
    this.phase = 'loading';
    this.requestUpdate();
    try {
      const view = await this.createView();
      await Promise.all([view.prepare(), loadLanguage(view.areas, languageAround(this))]);
      const styles: CSSResultOrNative[] = [shellStyles, ...view.styles];
      adoptStyles(this.renderRoot as ShadowRoot, styles);
      this.loadedView = view;
      this.phase = 'ready';
      await this.followLanguage();
    } catch {
      this.phase = 'failed';
    }
    this.followScheme();
    await this.updateComplete;
    this.dispatchEvent(new Event(this.phase === 'ready' ? 'load' : 'error'));
  }

  private async followLanguage(): Promise<void> {
    const wanted = languageAround(this);
    await loadLanguage([shell, ...(this.loadedView?.areas ?? [])], wanted);
    if (wanted !== languageAround(this) || wanted === this.language) return;
    this.language = wanted;
    this.requestUpdate();
  }

  private readonly followScheme = (): void => {
    const probe = this.renderRoot.querySelector('.probe');
    this.dark = probe !== null && hasLightText(probe);
    this.requestUpdate();
  };

  private get reservation(): string {
    const heightPx = this.reservedHeightPx(matchMedia('(max-width: 600px)').matches);
    // Through the CSS object model, which a content security policy allows.
    return `min-height:var(--ropescope-height,${String(heightPx)}px)`;
  }

  private renderWaiting(): unknown {
    const t = words(shell, this.language);
    return html`<div class="waiting" .style=${this.reservation}>
      ${
        this.phase === 'failed'
          ? html`<p role="alert">${t('failed')}</p>
            <button type="button" @click=${() => void this.load()}>${t('retry')}</button>`
          : html`<slot></slot>
            <p>${t('loading')}</p>`
      }
    </div>`;
  }

  protected override render(): unknown {
    const t = words(shell, this.language);
    const style = this.loadedView?.complete === false ? this.reservation : '';
    return html`<span class="probe" @transitionend=${this.followScheme}></span>
      <div class="frame ${this.dark ? 'dark' : ''}" part="frame" lang=${this.language} .style=${style}>
        ${[...this.store.refused].map(
          ([name, value]) =>
            html`<p class="notice warning">
              ${t.rich('attribute.refused', { name, value: value.slice(0, 80) })}
            </p>`,
        )}
        ${this.loadedView ? (this.loadedView.render() ?? nothing) : this.renderWaiting()}
      </div>`;
  }

  protected override updated(): void {
    this.loadedView?.updated();
  }
}
