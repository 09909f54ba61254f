import { mkdirSync } from 'node:fs';
import path from 'node:path';

import lockfile from 'proper-lockfile';

/**
 * Does the work while no other process holds the same lock. The lock of a killed process expires.
 * @template T
 * @param {string} directory  what the lock guards; the lock is a sibling of it
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(directory, work) {
  mkdirSync(path.dirname(directory), { recursive: true });
  const options = { realpath: false, stale: 30_000, update: 2000 };
  if (await lockfile.check(directory, options)) {
    console.error(`Waiting for another run that is using ${directory}`);
  }
  const retries = { retries: 7200, factor: 1, minTimeout: 500 };
  const release = await lockfile.lock(directory, { ...options, retries });
  try {
    return await work();
  } finally {
    await release();
  }
}
