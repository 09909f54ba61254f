import { ConfigWidget } from '../ui/config_widget.js';
import type { View } from '../ui/view.js';
import { fields, type ExplorerFields } from './fields.js';

export type { ExplorerFields };

/** Wide, then narrow. */
const HEIGHTS_PX = {
  all: [1560, 1750],
  diagram: [1330, 1450],
  breakdown: [900, 1500],
  variants: [1400, 2150],
  compare: [1650, 2700],
  editor: [850, 1600],
  'kimi-heads': [970, 1380],
  'head-dim': [1450, 2250],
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
