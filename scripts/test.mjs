// npm test [-- --dev] [--web] [--native] [--name PATTERN] [PATH...]; see docs/development.md.
import path from 'node:path';
import { parseArgs } from 'node:util';

import { withPackages } from './lib/packages.mjs';
import { Failure, run } from './lib/run.mjs';
import { filesIn } from './lib/select.mjs';

/**
 * @param {import('./lib/cmake.mjs').Preset} preset
 * @param {string[]} files
 * @param {string} [name]
 */
async function runDoctest(preset, files, name) {
  const { buildCpp } = await import('./lib/cmake.mjs');
  /** @param {string} file */
  const programOf = (file) => `${file.split(path.sep)[1]}_tests`;
  const programs = [...new Set(files.map(programOf))];
  const directory = await buildCpp(preset, programs);
  for (const program of programs) {
    console.log(`\n${program} (${preset})`);
    const sources = files.filter((file) => programOf(file) === program).map((file) => `*${file}`);
    const args = ['--no-intro', `--source-file=${sources.join()}`, `--test-case=*${name ?? ''}*`];
    const file = path.join(directory, 'tests', program);
    await (preset === 'native' ? run(file, args) : run(process.execPath, [`${file}.cjs`, ...args]));
  }
}

/**
 * @param {string[]} files
 * @param {{dev?: boolean, web?: boolean, name?: string}} options
 */
async function runNodeTests(files, { dev, web, name }) {
  const { buildDist } = await import('./lib/dist.mjs');
  await buildDist({ dev, web });
  const env = { ...process.env, ROPESCOPE_PRESET: dev ? 'dev' : 'release' };
  const filter = name ? [`--test-name-pattern=${name}`] : [];
  await run(process.execPath, ['--test', '--test-reporter=spec', ...filter, ...files], { env });
}

await withPackages(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      dev: { type: 'boolean' },
      web: { type: 'boolean' },
      native: { type: 'boolean' },
      name: { type: 'string' },
    },
  });
  const files = filesIn(positionals.length > 0 ? positionals : ['tests']);
  const cppTests = files.filter((file) => file.endsWith('_test.cpp'));
  const nodeTests = files.filter((file) => file.endsWith('.test.mjs'));
  if (cppTests.length + nodeTests.length === 0) throw new Failure('No test file is there.');

  if (cppTests.length > 0) {
    if (values.native || !values.dev) await runDoctest('native', cppTests, values.name);
    if (!values.native) await runDoctest(values.dev ? 'dev' : 'release', cppTests, values.name);
  }
  if (nodeTests.length > 0) await runNodeTests(nodeTests, values);
});
