import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';

import { Failure, root } from './run.mjs';
import { emscriptenDirectory } from './toolchain.mjs';

/** @param {...string} parts */
const read = (...parts) => readFile(path.resolve(root, ...parts), 'utf8');

/** @param {string} directory */
async function licenceIn(directory) {
  const file = (await readdir(path.join(root, directory))).find((name) =>
    /^licen[cs]e/i.test(name),
  );
  if (file) return read(directory, file);
  const { license, author } = JSON.parse(await read(directory, 'package.json'));
  if (!license) throw new Failure(`${directory} is bundled, but states no licence.`);
  if (license === 'MIT') return mitLicence(author.name ?? author);
  return `${license}, copyright ${author.name ?? author}`;
}

/** @param {string} holder */
async function mitLicence(holder) {
  return (await read('LICENSE')).replace(/^Copyright .*/m, `Copyright (c) ${holder}`);
}

/**
 * Our licence and those of all that is bundled, found from the bundles themselves.
 * @param {string[]} inputs  the files that went into them
 */
export async function notices(inputs) {
  const packages = inputs.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const emscripten = emscriptenDirectory();
  const sections = [
    ['ropescope', await read('LICENSE')],
    ['nlohmann/json', await mitLicence('2013-2025 Niels Lohmann')],
    ['Emscripten', await read(emscripten, 'LICENSE')],
    ['musl', await read(emscripten, 'system/lib/libc/musl/COPYRIGHT')],
    ['libc++, libc++abi, libunwind and compiler-rt', 'Apache-2.0 WITH LLVM-exception'],
  ];
  for (const directory of [...new Set(packages)].sort()) {
    sections.push([directory.replace(/^.*node_modules\//, ''), await licenceIn(directory)]);
  }
  return sections.map(([name, text]) => `===== ${name} =====\n\n${text.trim()}\n`).join('\n');
}
