// npm run build [-- --dev] [--web]
import { parseArgs } from 'node:util';

import { withPackages } from './lib/packages.mjs';

await withPackages(async () => {
  const { values } = parseArgs({ options: { dev: { type: 'boolean' }, web: { type: 'boolean' } } });
  const { buildDist } = await import('./lib/dist.mjs');
  await buildDist(values);
});
