// The offline page is bundled with lab_worker.offline.ts in place of this file.

/** Starts web/lab/worker.ts. A host's bundler follows the worker only if it sees this very form. */
export function startLabWorker(): Worker {
  return new Worker(new URL('./lab-worker.js', import.meta.url), { type: 'module' });
}
