import { configFields, ConfigWidget } from '../ui/config_widget.js';
import * as field from '../ui/fields.js';

export const vramFields = {
  ...configFields,
  view: field.choice(['all'], 'all'),
};
export type VramFields = typeof vramFields;

export class VramElement extends ConfigWidget<VramFields> {
  static override fields = vramFields;

  protected override async createView() {
    return new (await import('./view.js')).VramView(this);
  }

  protected override reservedHeightPx(narrow: boolean): number {
    return narrow ? 900 : 700;
  }
}
