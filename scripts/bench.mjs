// npm run bench [-- NAME...] runs scripts/bench/NAME.mjs, by default all, on a release build.
import path from 'node:path';

import { withPackages } from './lib/packages.mjs';
import { run } from './lib/run.mjs';
import { filesIn } from './lib/select.mjs';

await withPackages(async () => {
  const named = process.argv.slice(2).map((name) => `scripts/bench/${name}.mjs`);
  const files = filesIn(named.length > 0 ? named : ['scripts/bench']);
  await (await import('./lib/dist.mjs')).buildDist();
  for (const file of files.filter(
    (name) => path.dirname(name) === 'scripts/bench' && name.endsWith('.mjs'),
  )) {
    console.log(`\n== ${path.basename(file, '.mjs')} ==`);
    await run(process.execPath, [file]);
  }
});
