// The installer against a stand-in for micromamba, in a cache of its own.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from 'node:test';

const STAND_IN = `#!${process.execPath}
const fs = require('node:fs');
const prefix = process.argv[process.argv.indexOf('--prefix') + 1];
if (fs.existsSync(prefix)) process.exit(3); // as the real one refuses a half-made prefix
fs.mkdirSync(prefix, { recursive: true });
fs.appendFileSync(process.env.CALLS, process.argv.slice(2).join(' ') + '\\n');
if (process.env.INTERRUPT) process.kill(process.pid, 'SIGKILL');
setTimeout(() => {}, 300);
`;

const SET_UP = `
import { main } from './scripts/lib/run.mjs';
import { ensureToolchain } from './scripts/lib/toolchain.mjs';
await main(async () => console.log((await ensureToolchain()).EMSCRIPTEN));`;

function machine(t, installer) {
  const home = mkdtempSync(path.join(os.tmpdir(), 'ropescope-home-'));
  t.after(() => rmSync(home, { recursive: true }));
  const [bin, log] = [path.join(home, 'bin'), path.join(home, 'calls')];
  mkdirSync(bin);
  if (installer) writeFileSync(path.join(bin, installer), STAND_IN, { mode: 0o755 });
  return {
    home,
    calls: () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []),
    setUp: (more) =>
      new Promise((resolve) => {
        const env = { PATH: bin, XDG_CACHE_HOME: home, CALLS: log, ...more };
        const args = ['--input-type=module', '--eval', SET_UP];
        execFile(process.execPath, args, { env }, (error, stdout, stderr) =>
          resolve({ status: error?.code ?? 0, stdout, stderr }),
        );
      }),
  };
}

test('with no installer, one message says what to install', async (t) => {
  const { status, stderr } = await machine(t).setUp();
  assert.equal(status, 1);
  assert.match(stderr, /no micromamba, mamba or conda/);
  assert.doesNotMatch(stderr, /^\s+at /m);
});

for (const installer of ['micromamba', 'mamba', 'conda']) {
  test(`${installer} installs from conda-forge into the user's cache, once`, async (t) => {
    const { home, calls, setUp } = machine(t, installer);
    assert.ok((await setUp()).stdout.startsWith(path.join(home, 'ropescope')));
    assert.equal((await setUp()).status, 0);
    assert.equal(calls().length, 2);
    for (const call of calls()) assert.match(call, /--override-channels --channel conda-forge/);
  });
}

test('the next run repairs an interrupted install', async (t) => {
  const { calls, setUp } = machine(t, 'micromamba');
  assert.equal((await setUp({ INTERRUPT: '1' })).status, 1);
  assert.equal((await setUp()).status, 0);
  assert.equal(calls().length, 3);
});

test('runs that start together install once', async (t) => {
  const { calls, setUp } = machine(t, 'micromamba');
  const runs = await Promise.all([setUp(), setUp(), setUp()]);
  for (const { status, stderr } of runs) assert.equal(status, 0, stderr);
  assert.equal(calls().length, 2);
});
