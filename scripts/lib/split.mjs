// Cuts the engine in two, so that a post with only the VRAM widget need not load all of it.
import { copyFile, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

import { bundle } from './bundle.mjs';
import { run } from './run.mjs';
import { ensureToolchain } from './toolchain.mjs';

// Emscripten's defaults and exceptions. It strips the section that would tell binaryen.
const FEATURES = [
  'bulk-memory',
  'exception-handling',
  'multivalue',
  'mutable-globals',
  'nontrapping-float-to-int',
  'reference-types',
  'sign-ext',
].map((feature) => `--enable-${feature}`);

const EMPTY_MODULE = '\0asm\x01\0\0\0';
const PAGE_BYTES = 65_536;

/**
 * Takes the engine on web/engine/tour.ts, and gives wasm-split's record of the functions that ran.
 * @param {string} linked  the directory of the linker's output
 * @param {string} instrumented
 */
async function profileOfTour(linked, instrumented) {
  const outfile = instrumented.replace(/\.wasm$/, '.mjs');
  const entryPoints = ['web/engine/tour.ts'];
  await bundle({ wasmDirectory: linked, minify: false }, { entryPoints, outfile });
  const { tour } = await import(pathToFileURL(outfile).href);
  const exports = await tour(await WebAssembly.compile(await readFile(instrumented)));

  const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory);
  if (!memory) throw new Error('The engine exports no memory');
  const pages = 4; // a profile takes 4 bytes a function
  const start = memory.grow(pages) * PAGE_BYTES;
  return new Uint8Array(memory.buffer, start, exports.__write_profile(start, pages * PAGE_BYTES));
}

/**
 * Writes the modules as the bundler takes them: engine.wasm has the functions that the tour ran, and
 * engine_rest.wasm the others.
 * @param {string} linked  the directory of the linker's output
 * @param {string} modules
 * @param {boolean} split  false leaves the rest empty
 */
export async function writeModules(linked, modules, split) {
  await mkdir(modules, { recursive: true });
  for (const file of await readdir(linked)) {
    await copyFile(path.join(linked, file), path.join(modules, file));
  }
  const rest = path.join(modules, 'engine_rest.wasm');
  if (!split) return writeFile(rest, EMPTY_MODULE);

  const { EM_BINARYEN_ROOT: binaryen } = await ensureToolchain();
  const whole = path.join(linked, 'engine.wasm');
  /** @param {string[]} args */
  const wasmSplit = (...args) => run(`${binaryen}/bin/wasm-split`, [whole, ...FEATURES, ...args]);
  const instrumented = path.join(modules, 'tour.wasm');
  const profile = path.join(modules, 'tour.profile');
  await wasmSplit('--instrument', '-o', instrumented);
  await writeFile(profile, await profileOfTour(linked, instrumented));
  const first = path.join(modules, 'engine.wasm');
  await wasmSplit(
    `--profile=${profile}`,
    '--no-placeholders',
    '--export-prefix=%',
    '-o1',
    first,
    '-o2',
    rest,
  );
}
