import type { Trainer } from './trainer.js';

export type Call = keyof Trainer;

export interface Request<Name extends Call = Call> {
  name: Name;
  args: Parameters<Trainer[Name]>;
}

/** A worker first replies once, unasked, to say whether its module loaded. */
export type Reply = { value: unknown } | { error: string };

export function perform(trainer: Trainer, { name, args }: Request): unknown {
  return Reflect.apply(trainer[name], trainer, args);
}
