import { ConfigWidget } from '../ui/config_widget.js';
import type { View } from '../ui/view.js';
import { fields, type ExplorerFields } from './fields.js';

export type { ExplorerFields };

/** Wide, then narrow. */
const HEIGHTS_PX = {
  all: [1560, 1750],
  diagram: [1330, 1420],
  breakdown: [900, 1400],
  variants: [1350, 1750],
  compare: [1000, 1450],
  editor: [760, 1400],
  'kimi-heads': [820, 980],
  'head-dim': [1450, 2000],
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
