import { nothing } from 'lit';

import { View } from '../ui/view.js';
import type { LabFields } from './element.js';

export class LabView extends View<LabFields> {
  override render(): unknown {
    return nothing;
  }
}
