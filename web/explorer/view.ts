import type { Core } from '../engine/core.js';
import type { Report } from '../engine/types.js';
import { ConfigView } from '../ui/config_view.js';
import type { ExplorerFields } from './element.js';

export class ExplorerView extends ConfigView<ExplorerFields, Report> {
  protected override compute(core: Core, configText: string): Report {
    return core.analyze(configText, { context: this.context });
  }

  protected override draw(): unknown {
    return this.contextControl();
  }
}
