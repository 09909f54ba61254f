import { Widget } from '../ui/widget.js';
import { fields } from './fields.js';

/** Measured, in a wide and in a narrow column. */
const HEIGHTS_PX = {
  whole: [2200, 3400],
  scene: [900, 1200],
  steps: [400, 560],
  loss: [400, 450],
  example: [380, 560],
  attention: [560, 460],
  accuracy: [520, 1200],
  play: [1100, 1900],
} as const;

export type LabFields = typeof fields;

export class LabElement extends Widget<LabFields> {
  static override fields = fields;

  protected async createView() {
    return new (await import('./view.js')).default(this);
  }

  protected reservedHeightPx(narrow: boolean): number {
    const { view, scene } = this.state;
    return HEIGHTS_PX[view ?? (scene ? 'scene' : 'whole')][narrow ? 1 : 0];
  }
}
