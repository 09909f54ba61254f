import { html, nothing } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';

class Fold extends AsyncDirective {
  private open: boolean | undefined;

  render(summary: unknown, content: () => unknown, initiallyOpen = false): unknown {
    this.open ??= initiallyOpen;
    const onToggle = ({ target }: Event) => {
      this.open = (target as HTMLDetailsElement).open;
      this.setValue(this.render(summary, content));
    };
    return html`<details class="fold" ?open=${this.open} @toggle=${onToggle}>
      <summary>${summary}</summary>
      ${this.open ? content() : nothing}
    </details>`;
  }
}

/** `fold(summary, () => content)`: a disclosure whose content costs nothing while it is shut. */
export const fold = directive(Fold);
