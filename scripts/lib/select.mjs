import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';

import { Failure, root } from './run.mjs';

/**
 * The files at or under these paths, named from the project's root.
 * @param {string[]} paths
 * @returns {string[]}
 */
export function filesIn(paths) {
  const files = paths.flatMap((given) => {
    const full = path.resolve(root, given);
    const stats = statSync(full, { throwIfNoEntry: false });
    if (!stats) throw new Failure(`There is no ${given}.`);
    if (!stats.isDirectory()) return [full];
    return readdirSync(full, { recursive: true, encoding: 'utf8' }).map((f) => path.join(full, f));
  });
  return [...new Set(files.map((file) => path.relative(root, file)))].sort();
}
