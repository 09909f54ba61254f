import type { Settings } from '../ui/fields.js';
import { DEFAULT_MODEL, type Source } from '../ui/source.js';
import { presetSource } from '../ui/source_loader.js';
import { AddressBar } from './address.js';
import { decodeLink, LinkError, type LinkProblem, type Shared } from './link.js';
import { toolOf, type Tool } from './tools.js';

const OPENING: Shared = { source: presetSource(DEFAULT_MODEL) ?? { text: '' }, tools: {} };

/** All that the page's address holds: the tool and language in its query, the rest in its fragment. */
export class PageState {
  shared = OPENING;
  linkProblem: LinkProblem | undefined;
  private parameters = new URLSearchParams(location.search);
  /** The explorer's edit of a source. It is derived from its settings, so no link holds it. */
  private variant: { of: Source; source: Source } | undefined;
  /** Back returns to an earlier model or tool, not to an earlier language. */
  private chosenLanguage: string | undefined;
  private readonly addressBar = new AddressBar();
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  get tool(): Tool {
    return toolOf(this.parameters);
  }

  get languageTag(): string {
    return this.parameters.get('lang') ?? navigator.language;
  }

  /** What the answer, RoPE and VRAM are about. */
  get shownSource(): Source {
    return this.variant?.of === this.shared.source ? this.variant.source : this.shared.source;
  }

  settingsOf(tool: Tool): Settings {
    return this.shared.tools[tool] ?? {};
  }

  query(changes: Record<string, string> = {}): string {
    return new URLSearchParams({ ...Object.fromEntries(this.parameters), ...changes }).toString();
  }

  async readAddress(): Promise<void> {
    this.addressBar.abandon();
    const { href, search, hash } = location;
    const outcome =
      hash === ''
        ? OPENING
        : await decodeLink(hash.slice(1)).catch((error: unknown) => error as LinkError);
    if (href !== location.href) return;
    this.parameters = new URLSearchParams(search);
    if (this.chosenLanguage !== undefined) this.parameters.set('lang', this.chosenLanguage);
    // A bad link leaves what is on the page as it is.
    if (!(outcome instanceof LinkError))
      [this.shared, this.variant] = [{ ...outcome, source: { ...outcome.source } }, undefined];
    this.linkProblem = outcome instanceof LinkError ? outcome.problem : undefined;
    this.onChange();
  }

  /** A `step` is one that Back returns from. */
  update(changes: Partial<Shared>, { step }: { step: boolean }): void {
    this.shared = { ...this.shared, ...changes };
    this.linkProblem = undefined;
    this.addressBar.record({ query: this.query(), shared: this.shared, step });
    this.onChange();
  }

  navigate(changes: { tool: Tool } | { lang: string }): void {
    if ('lang' in changes) this.chosenLanguage = changes.lang;
    this.parameters = new URLSearchParams(this.query(changes));
    this.update({}, { step: 'tool' in changes });
  }

  showVariant(text: string): void {
    const { source } = this.shared;
    if (text === this.shownSource.text) return;
    const original = source.original ?? source.text;
    // No checkpoint has this shape, so a launch command must not name the published one.
    const varied = { ...source, text, original, plan: undefined, repo: undefined };
    this.variant = text === source.text ? undefined : { of: source, source: varied };
    this.onChange();
  }
}
