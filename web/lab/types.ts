export type LabPosition = 'none' | 'learned' | 'sinusoidal' | 'alibi' | 'rope';

export interface LabSetup {
  position: LabPosition;
  /** Fixes the first weights and the training data: a whole number from 0 to 2³² − 1. */
  seed: number;
  /** Default 1. */
  layers?: 1 | 2;
  /** The base of RoPE's or the sinusoids' frequencies, from 2 to 10⁹. Default 100. */
  theta?: number;
  /** The share of a head's 8 pairs that RoPE turns, rounded down to whole pairs. Default 1. */
  rotatedShare?: number;
}

/** A way to stretch RoPE after training. Other position schemes take only "none". */
export interface LabExtension {
  extension?: 'none' | 'linear' | 'ntk' | 'yarn' | 'abf';
  /** From 1 to 16. Default 4. */
  factor?: number;
  /** The raised base of "abf". Default: ten times the run's. */
  theta?: number;
}

/** What is left out of the extension is as the run was fine-tuned, if it was. */
export interface LabTest extends LabExtension {
  /** In tokens, from 8 to 512. Training is at 32. */
  length: number;
}

/** Shares from 0 to 1; chance is 0.1. Past 32 tokens, only the positions beyond them count. */
export interface LabAccuracy {
  /** Naming the digit two positions back. */
  offset: number;
  /** Recalling a key's latest digit, set fewer than 32 positions ago. */
  near: number;
  /** The same from further back; 0 up to a length of 32, where there is no such question. */
  far: number;
}

export interface Run {
  /** Takes `steps` steps, or the rest of the schedule, and returns the last loss. */
  train(steps?: number): number;
  evaluate(test: LabTest): LabAccuracy;
  /** A copy whose `train()` takes 100 steps at `factor` × 32 tokens. This run does not change. */
  fineTune(extension?: LabExtension): Run;
  /** Frees the model. Any later call but this one throws. */
  dispose(): void;
}

export interface Lab {
  /** An untrained model, at the start of a schedule of 800 steps. */
  start(setup: LabSetup): Run;
}
