import type { Core } from '../engine/core.js';
import { ConfigError } from '../engine/errors.js';
import type { Report } from '../engine/types.js';
import type { rope } from '../messages/en/rope.js';
import type { Words } from '../messages/words.js';
import type { ConfigView } from '../ui/config_view.js';
import type { RopeFields } from './element.js';
import type { Questions } from './queries.js';

export type RopeWords = Words<typeof rope>;

/** What each part of the widget draws from. */
export interface Panel {
  t: RopeWords;
  core: Core;
  view: ConfigView<RopeFields, Report>;
  /** Of the config on show, at the chosen context. */
  report: Report;
  ask: Questions;
  /** On our own page, which says some things once for all the tools. */
  hosted: boolean;
  /** Which of the report's RoPE tables is pictured. */
  table: number;
}

/** For a question whose refusal concerns one part of the widget, and leaves the rest good. */
export function attempt<Answer>(ask: () => Answer): Answer | ConfigError {
  try {
    return ask();
  } catch (error) {
    if (error instanceof ConfigError) return error;
    throw error;
  }
}
