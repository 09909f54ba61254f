// A page opened from file:// may start only a classic worker, and only from a blob.
declare const LAB_WORKER_CODE: string;

let address: string | undefined;

export function startLabWorker(): Worker {
  address ??= URL.createObjectURL(new Blob([LAB_WORKER_CODE], { type: 'text/javascript' }));
  return new Worker(address);
}
