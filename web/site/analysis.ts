import type { Core } from '../engine/core.js';
import { ConfigError } from '../engine/errors.js';
import type { Report } from '../engine/types.js';
import { openingContext, type Source } from '../ui/source.js';

/** The page's own reading of the config, which keeps the last good one through an error. */
export class Analysis {
  good: { source: Source; report: Report } | undefined;
  error: Error | undefined;
  private asked: { source: Source; context: number | undefined } | undefined;

  get declaredContext(): number | undefined {
    return this.good?.report.rope.declaredContext;
  }

  refresh(core: Core, source: Source, chosenContext: number | undefined): void {
    if (this.asked?.source === source && this.asked.context === chosenContext) return;
    this.asked = { source, context: chosenContext };
    this.error = undefined;
    try {
      const context =
        chosenContext ?? openingContext(core.analyze(source.text).rope.declaredContext);
      this.good = { source, report: core.analyze(source.text, { context }) };
    } catch (error) {
      if (!(error instanceof ConfigError)) reportError(error);
      this.error = error as Error;
    }
  }
}
