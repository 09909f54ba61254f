import { perform, type Reply, type Request } from './protocol.js';
import { Trainer } from './trainer.js';

/** Short enough that a pause feels immediate. */
const SLICE_MS = 50;

function reply(message: Reply): void {
  postMessage(message);
}

function fail(error: unknown): void {
  reply({ error: String(error) });
}

Trainer.load(SLICE_MS).then((trainer) => {
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    try {
      reply({ value: perform(trainer, data) });
    } catch (error) {
      fail(error);
    }
  });
  reply({ value: undefined });
}, fail);
