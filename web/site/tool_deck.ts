import { html } from 'lit';

import type { site } from '../messages/en/site.js';
import type { Words } from '../messages/words.js';
import { ConfigWidget } from '../ui/config_widget.js';
import type { Settings } from '../ui/fields.js';
import type { Widget } from '../ui/widget.js';
import type { PageState } from './page_state.js';
import { TOOLS, type Tool } from './tools.js';

/** The page keeps one context for all the tools. */
function withoutContext(settings: Settings): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => name !== 'context'));
}

/** The four widgets as tabs, which share the page's model and context. */
export class ToolDeck {
  private readonly widgets = Object.fromEntries(
    TOOLS.map((tool) => [tool, this.create(tool)]),
  ) as Record<Tool, Widget>;
  private readonly state: PageState;
  private context = 0;

  constructor(state: PageState) {
    this.state = state;
  }

  get current(): Widget {
    return this.widgets[this.state.tool];
  }

  /** The tools' settings, once those named have dropped what described the last model. */
  forgetModel(forgetful: readonly Tool[]): PageState['shared']['tools'] {
    const tools = { ...this.state.shared.tools };
    for (const tool of forgetful) {
      const { store } = this.widgets[tool];
      store.settings = this.state.settingsOf(tool);
      store.forgetModel();
      tools[tool] = store.settings;
    }
    return tools;
  }

  private create(tool: Tool): Widget {
    const widget = document.createElement(`ropescope-${tool}`) as Widget;
    if (widget instanceof ConfigWidget) widget.hosted = true;
    widget.addEventListener('ropescope-change', () => {
      const { settings } = widget;
      const tools = { ...this.state.shared.tools, [tool]: withoutContext(settings) };
      const moved = widget instanceof ConfigWidget && settings.context !== String(this.context);
      const context = settings.context === undefined ? undefined : Number(settings.context);
      this.state.update(moved ? { tools, context } : { tools }, { step: false });
    });
    widget.addEventListener('ropescope-config', () => {
      const { source = this.state.shared.source } = widget as unknown as ConfigWidget;
      // Another tool edited the explorer's variant, so the new text already holds its changes.
      const tools = this.forgetModel(tool === 'explorer' ? [] : ['explorer']);
      this.state.update({ source, tools }, { step: true });
    });
    widget.addEventListener('ropescope-variant', (event) => {
      this.state.showVariant((event as CustomEvent<{ config: string }>).detail.config);
    });
    return widget;
  }

  /** A hidden tool is left alone, so that it costs nothing; but others show the explorer's edits. */
  private feed(tool: Tool): void {
    const [widget, settings] = [this.widgets[tool], this.state.settingsOf(tool)];
    const { shared, shownSource } = this.state;
    widget.hidden = tool !== this.state.tool;
    if (widget.hidden && (tool !== 'explorer' || Object.keys(settings).length === 0)) return;
    const context = widget.hidden ? widget.settings.context : String(this.context);
    widget.settings = context === undefined ? settings : { ...settings, context };
    if (widget instanceof ConfigWidget)
      widget.source = tool === 'explorer' ? shared.source : shownSource;
    // Once it is on the page, where it finds its language.
    queueMicrotask(() => {
      widget.start();
    });
  }

  renderTabs(t: Words<typeof site>): unknown {
    const tab = (tool: Tool) => {
      // For opening it in a new tab or copying it, which need the state as it is now.
      const refresh = ({ currentTarget }: Event) => {
        (currentTarget as HTMLAnchorElement).hash = location.hash;
      };
      const onClick = (event: MouseEvent) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        if (tool !== this.state.tool) this.state.navigate({ tool });
      };
      return html`<a href="?${this.state.query({ tool })}" aria-current=${tool === this.state.tool ? 'page' : 'false'} 
        @pointerdown=${refresh} @focus=${refresh} @click=${onClick}>
        <b>${t(`tool.${tool}`)}</b> <small>${t(`tool.${tool}.about`)}</small>
      </a>`;
    };
    return html`<nav class="tabs" aria-label=${t('tools')}>${TOOLS.map(tab)}</nav>`;
  }

  render(context: number): unknown {
    this.context = context;
    for (const tool of TOOLS) this.feed(tool);
    return Object.values(this.widgets);
  }
}
