import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';

import sirv from 'sirv';

import { Refusal } from './terminal.js';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 8437;

async function listen(port: number): Promise<string> {
  // `dev` reads the disk at each request, so a new build shows without a restart.
  const site = sirv(fileURLToPath(new URL('site', import.meta.url)), { dev: true });
  const server = createServer(site).listen(port, LOOPBACK);
  try {
    await once(server, 'listening');
  } catch (error) {
    throw new Refusal('serve.failed', { port, cause: (error as NodeJS.ErrnoException).code });
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

/** Resolves to the page's address. With no port named, any free one will do if ours is taken. */
export async function serve(value: string | undefined): Promise<string> {
  if (value === undefined) return listen(USUAL_PORT).catch(() => listen(0));
  if (!/^\d+$/.test(value) || Number(value) > 65_535) throw new Refusal('usage.port', { value });
  return listen(Number(value));
}
