import { spawn } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure whose message says all that the user needs, so no stack trace follows it. */
export class Failure extends Error {}

/**
 * Runs a program in the project's root, with its output on the terminal.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    const name = path.basename(program);
    spawn(program, args, { cwd: root, stdio: 'inherit', ...options })
      .on('error', (error) => reject(new Failure(`Could not start ${name}: ${error.message}`)))
      .on('exit', (code, signal) => {
        if (code === 0) resolve();
        else reject(new Failure(`${name} failed (${signal ?? `exit code ${code}`}).`));
      });
  });
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const directories = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return names.flatMap((name) => directories.map((dir) => path.join(dir, name))).find(isProgram);
}

/** @param {string} file */
export function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * A script's body.
 * @param {() => Promise<void>} body
 */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    const badFlag =
      error instanceof Error && 'code' in error && /^ERR_PARSE_ARGS/.test(`${error.code}`);
    if (!(error instanceof Failure || badFlag)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
