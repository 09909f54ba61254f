import { configFields, ConfigWidget } from '../ui/config_widget.js';
import * as field from '../ui/fields.js';

export const ropeFields = {
  ...configFields,
  view: field.choice(['all'], 'all'),
};
export type RopeFields = typeof ropeFields;

export class RopeElement extends ConfigWidget<RopeFields> {
  static override fields = ropeFields;

  protected override async createView() {
    return new (await import('./view.js')).RopeView(this);
  }

  protected override reservedHeightPx(narrow: boolean): number {
    return narrow ? 900 : 700;
  }
}
