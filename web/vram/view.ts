import type { Core } from '../engine/core.js';
import type { Report } from '../engine/types.js';
import { ConfigView } from '../ui/config_view.js';
import type { VramFields } from './element.js';

export class VramView extends ConfigView<VramFields, Report> {
  protected override compute(core: Core, configText: string): Report {
    return core.analyze(configText, { context: this.context });
  }

  protected override draw(): unknown {
    return this.contextControl();
  }
}
