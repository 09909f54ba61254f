import { ConfigWidget } from '../ui/config_widget.js';
import type { View } from '../ui/view.js';
import { fields, type ExplorerFields } from './fields.js';

export type { ExplorerFields };

/** Wide, then narrow. */
const HEIGHTS_PX = {
  all: [1620, 1710],
  diagram: [1410, 1460],
  breakdown: [750, 1270],
  variants: [1400, 2150],
  compare: [1650, 2700],
  editor: [900, 1440],
  'kimi-heads': [970, 1380],
  'head-dim': [1880, 2100],
} as const;

/** `<ropescope-explorer>`: see a model's structure, change it, and compare. */
export class ExplorerElement extends ConfigWidget<ExplorerFields> {
  static override fields = fields;

  protected override async createView(): Promise<View<ExplorerFields>> {
    const { ExplorerView } = await import('./view.js');
    return new ExplorerView(this);
  }

  protected override reservedHeightPx(narrow: boolean): number {
    return HEIGHTS_PX[this.state.scene ?? this.state.view ?? 'all'][narrow ? 1 : 0];
  }
}
