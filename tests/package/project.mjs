import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

// What `npm test` exports about this project would steer the npm of another.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local)|INIT_CWD|NODE_TEST)/.test(name),
  ),
);

/** Gives what the program prints. If it fails, the error holds both of its outputs. */
export function sh(cwd, program, args, moreEnv) {
  const options = { cwd, env: { ...env, ...moreEnv }, encoding: 'utf8', maxBuffer: 2 ** 26 };
  return execFileSync(program, args, { ...options, stdio: 'pipe' });
}

/** A folder outside the checkout with these files, which lasts as long as the test. */
export function project(t, files = {}) {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'ropescope-user-'));
  t.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  for (const [name, text] of Object.entries({ 'package.json': '{"type":"module"}', ...files })) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

export function install(folder, packages, moreEnv) {
  sh(
    folder,
    'npm',
    ['install', '--no-audit', '--no-fund', '--prefer-offline', ...packages],
    moreEnv,
  );
}

/** Packs dist/ as it stands, since other tests are reading it. */
export function pack(folder) {
  const args = ['pack', '--ignore-scripts', '--json', '--pack-destination', folder];
  return path.join(folder, JSON.parse(sh('.', 'npm', args))[0].filename);
}
