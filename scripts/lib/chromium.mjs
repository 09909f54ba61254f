import { existsSync } from 'node:fs';
import path from 'node:path';

import { chromium } from 'playwright-core';

import { Failure, findProgram, isProgram, root, run } from './run.mjs';

/** @returns {string | undefined} */
function findChromium() {
  const named = process.env.CHROME_PATH;
  if (named && !isProgram(named)) throw new Failure(`CHROME_PATH is not a program: ${named}`);
  const onPath = findProgram(
    'chromium-headless-shell', // the same engine with no user interface, so far quicker to start
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
  );
  return named || onPath || [chromium.executablePath()].find(existsSync);
}

/**
 * Installs Debian packages, if this is root on a system that has them.
 * @param {...string} names
 * @returns {Promise<boolean>} whether it did
 */
export async function installAsRoot(...names) {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return false;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  await run('apt-get', ['update', '-qq'], options);
  await run('apt-get', ['install', '-qq', '--no-install-recommends', ...names], options);
  return true;
}

/** @returns {Promise<string>} the path of a Chromium, which is installed if there is none */
export async function ensureChromium() {
  if (!findChromium()) {
    console.error('Found no Chromium on PATH or in CHROME_PATH, so installing one.');
    if (!(await installAsRoot('chromium-headless-shell'))) {
      const playwright = path.join(root, 'node_modules/.bin/playwright-core');
      await run(playwright, ['install', '--no-shell', 'chromium']);
    }
  }
  const found = findChromium();
  if (!found) throw new Failure('Install Chromium, or name its program in CHROME_PATH.');
  return found;
}

export async function launchChromium() {
  return chromium.launch({
    executablePath: await ensureChromium(),
    args: ['--disable-gpu', '--disable-quic'],
  });
}
