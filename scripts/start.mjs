// npm start [-- --port N]
import { withPackages } from './lib/packages.mjs';
import { run } from './lib/run.mjs';

await withPackages(async () => {
  const { buildDist } = await import('./lib/dist.mjs');
  await buildDist();
  await run(process.execPath, ['dist/cli.js', 'serve', ...process.argv.slice(2)]);
});
