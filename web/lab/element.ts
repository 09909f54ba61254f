import { Widget } from '../ui/widget.js';
import { fields } from './fields.js';
import { LESSONS } from './lessons.js';
import { TRAINING_TOKENS } from './limits.js';

/** Measured, in a wide and in a narrow column. */
const HEIGHTS_PX = {
  whole: [2380, 3900],
  scene: [810, 1450],
  longScene: [1040, 2020],
  steps: [450, 550],
  loss: [400, 460],
  example: [300, 540],
  attention: [580, 480],
  accuracy: [440, 1240],
  play: [930, 2000],
} as const;

export type LabFields = typeof fields;

export class LabElement extends Widget<LabFields> {
  static override fields = fields;

  protected async createView() {
    return new (await import('./view.js')).default(this);
  }

  protected reservedHeightPx(narrow: boolean): number {
    const { view, scene } = this.state;
    const sceneSize = scene && (LESSONS[scene].length > TRAINING_TOKENS ? 'longScene' : 'scene');
    return HEIGHTS_PX[view ?? sceneSize ?? 'whole'][narrow ? 1 : 0];
  }
}
