import type { Core } from '../engine/core.js';
import type { Report } from '../engine/types.js';
import { ConfigView } from '../ui/config_view.js';
import type { RopeFields } from './element.js';

export class RopeView extends ConfigView<RopeFields, Report> {
  protected override compute(core: Core, configText: string): Report {
    return core.analyze(configText, { context: this.context });
  }

  protected override draw(): unknown {
    return this.contextControl();
  }
}
