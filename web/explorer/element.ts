import { configFields, ConfigWidget } from '../ui/config_widget.js';
import * as field from '../ui/fields.js';

export const explorerFields = {
  ...configFields,
  view: field.choice(['all'], 'all'),
};
export type ExplorerFields = typeof explorerFields;

export class ExplorerElement extends ConfigWidget<ExplorerFields> {
  static override fields = explorerFields;

  protected override async createView() {
    return new (await import('./view.js')).ExplorerView(this);
  }

  protected override reservedHeightPx(narrow: boolean): number {
    return narrow ? 900 : 700;
  }
}
