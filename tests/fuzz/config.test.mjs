import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { buildCpp } from '../../scripts/lib/cmake.mjs';
import { filesIn } from '../../scripts/lib/select.mjs';
import { ensureToolchain } from '../../scripts/lib/toolchain.mjs';
import { importSource } from '../support/source.mjs';

const SECONDS = process.env.FUZZ_SECONDS;
const budget = SECONDS ? [`-max_total_time=${SECONDS}`] : ['-seed=1', '-runs=10000'];

/** The keys and names that the reader looks for, and values at the edges of its types. */
function dictionary() {
  const source = filesIn(['src/config'])
    .filter((file) => file.endsWith('.cpp'))
    .map((file) => readFileSync(file, 'utf8'));
  const names = source.join().match(/"[a-z][\w-]{2,40}"/g);
  const edges = '0 -1 1e-9 1e308 268435456 4294967296 null true NaN None [] {} /* */ ```'.split(
    ' ',
  );
  return [...new Set([...names, ...edges])].map((word) => JSON.stringify(word)).join('\n');
}

test('no mutation of a preset crashes the reader or trips a sanitiser', async () => {
  const build = await buildCpp('native', ['config_fuzzer']);
  const cwd = path.join(build, 'fuzz');
  rmSync(path.join(cwd, 'corpus'), { recursive: true, force: true });
  mkdirSync(path.join(cwd, 'corpus'), { recursive: true });
  const { presets } = await importSource('web/presets/index.ts');
  for (const [index, { config }] of presets.entries()) {
    writeFileSync(path.join(cwd, 'corpus', `${index}.json`), JSON.stringify(config));
  }
  writeFileSync(path.join(cwd, 'words'), dictionary());

  const args = ['corpus', '-dict=words', '-max_len=4096', '-timeout=60', ...budget];
  const env = await ensureToolchain();
  const fuzzer = path.join(build, 'tests/config_fuzzer');
  const { status, stderr } = spawnSync(fuzzer, args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  assert.equal(status, 0, `The input is saved in ${cwd}.\n${stderr.slice(-6000)}`);
  assert.match(stderr, /^Done [1-9]\d* runs/m);
});
