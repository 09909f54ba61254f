import { perform, type Reply, type Request } from './protocol.js';
import { Trainer } from './trainer.js';

function reply(message: Reply): void {
  postMessage(message);
}

function fail(error: unknown): void {
  reply({ error: String(error) });
}

Trainer.load().then((trainer) => {
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    try {
      reply({ value: perform(trainer, data) });
    } catch (error) {
      fail(error);
    }
  });
  reply({ value: undefined });
}, fail);
