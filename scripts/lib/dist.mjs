import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, rm } from 'node:fs/promises';
import path from 'node:path';

import { bundle } from './bundle.mjs';
import { buildCpp } from './cmake.mjs';
import { withLock } from './lock.mjs';
import { root, run } from './run.mjs';

export const dist = path.join(root, 'dist');

/**
 * Writes dist/.
 * @param {object} [options]
 * @param {boolean} [options.dev]  the quick build: not optimised, and without type declarations
 * @param {boolean} [options.web]  keep the wasm modules of the last build
 */
export async function buildDist({ dev = false, web = false } = {}) {
  const preset = dev ? 'dev' : 'release';
  const bundling = { wasmDirectory: path.join(root, 'build', preset, 'wasm'), minify: !dev };
  if (!web || !existsSync(bundling.wasmDirectory)) await buildCpp(preset);
  await withLock(path.join(root, 'build', 'dist'), async () => {
    await rm(dist, { recursive: true, force: true });
    await mkdir(dist);
    await Promise.all([buildPackage(bundling), buildSite(bundling), !dev && buildTypes()]);
  });
}

/** @param {string[]} files */
const present = (files) => files.filter((file) => existsSync(path.join(root, file)));

/**
 * The widgets and whatever else shares their code. The worker shares none with the page.
 * @param {import('./bundle.mjs').Bundling} bundling
 * @param {string} outdir
 * @param {string[]} entries
 */
async function buildWithWidgets(bundling, outdir, entries) {
  const entryPoints = present(['web/elements.ts', ...entries]);
  await bundle(bundling, { entryPoints, outdir, splitting: true });
  const worker = present(['web/lab/worker.ts']);
  await bundle(bundling, { entryPoints: worker, entryNames: 'lab-worker', outdir });
}

/** @param {import('./bundle.mjs').Bundling} bundling */
async function buildPackage(bundling) {
  await buildWithWidgets(bundling, dist, ['web/index.ts']);
}

/**
 * Each page's script and style sheet have its name. Other files that are not source are copied.
 * @param {import('./bundle.mjs').Bundling} bundling
 */
async function buildSite(bundling) {
  const [source, outdir] = [path.join(root, 'web/site'), path.join(dist, 'site')];
  if (!existsSync(source)) return;
  const files = await readdir(source);
  const pages = files.filter((file) => file.endsWith('.html'));
  /** @param {string} extension */
  const ofPages = (extension) =>
    present(pages.map((page) => `web/site/${path.basename(page, '.html')}${extension}`));

  await buildWithWidgets(bundling, outdir, ofPages('.ts'));
  await bundle(bundling, { entryPoints: ofPages('.css'), outdir });
  for (const file of files.filter((name) => /\.(html|svg|png|json|txt)$/.test(name))) {
    await cp(path.join(source, file), path.join(outdir, file));
  }
}

function buildTypes() {
  const tsc = path.join(root, 'node_modules/typescript/bin/tsc');
  const emit = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck'];
  return run(process.execPath, [tsc, '--project', 'web', ...emit, '--outDir', 'dist/types']);
}
