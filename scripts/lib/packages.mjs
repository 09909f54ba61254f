// Runs before any package is there, so it imports none.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

import { main, root, run } from './run.mjs';

/**
 * @param {string} file
 * @returns {Record<string, {version?: string, optional?: boolean}>}
 */
function packagesIn(file) {
  const lock = path.join(root, file);
  return existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {};
}

function upToDate() {
  // npm writes this record last, so an interrupted install has none.
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([name, { version, optional }]) => !name || optional || installed[name]?.version === version,
  );
}

/**
 * Installs the npm packages if any is missing, then runs a script's body, which may import them.
 * @param {() => Promise<void>} body
 */
export function withPackages(body) {
  return main(async () => {
    if (!upToDate()) {
      const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
      await run('npm', ['install', ...flags], { stdio: [0, 2, 2] });
    }
    await body();
  });
}
