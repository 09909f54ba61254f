import * as field from '../ui/fields.js';
import { Widget } from '../ui/widget.js';

export const labFields = {
  view: field.choice(['all'], 'all'),
};
export type LabFields = typeof labFields;

export class LabElement extends Widget<LabFields> {
  static override fields = labFields;

  protected override async createView() {
    return new (await import('./view.js')).LabView(this);
  }

  protected override reservedHeightPx(narrow: boolean): number {
    return narrow ? 900 : 700;
  }
}
