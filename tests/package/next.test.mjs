import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';

import { startBrowser } from '../support/browser.mjs';
import { QWEN3_8B, startServing } from '../support/command.mjs';
import { env, install, pack, project, sh } from './project.mjs';

const QUIET = { NEXT_TELEMETRY_DISABLED: '1' };

const APP = {
  'next.config.js': "export default { basePath: '/blog' };",
  'app/icon.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>',
  'app/layout.jsx': `
    export default function Layout({ children }) {
      return <html lang="en"><body>{children}</body></html>;
    }`,
  'app/page.jsx': `
    import { RopescopeLab, RopescopeVram } from 'ropescope/react';
    import { Live } from './live.jsx';
    export default function Post() {
      return <main><RopescopeVram id="fixed" model="Qwen3-8B" context={32768} /><Live /><RopescopeLab view="play" /></main>;
    }`,
  'app/live.jsx': `
    'use client';
    import { useState } from 'react';
    import { RopescopeVram } from 'ropescope/react';
    const config = ${JSON.stringify({ ...QWEN3_8B, num_key_value_heads: 16 })};
    export function Live() {
      const [context, setContext] = useState(32768);
      const [loaded, setLoaded] = useState(false);
      return <>
        <button id="shorter" disabled={!loaded} onClick={() => setContext(8192)}>Shorter</button>
        <RopescopeVram id="live" config={config} context={context} onLoad={() => setLoaded(true)} />
      </>;
    }`,
};

test('a production build of Next.js shows the widgets, with no configuration', async (t) => {
  const folder = project(t, APP);
  install(folder, [pack(folder), 'next@16', 'react@19', 'react-dom@19']);
  const next = path.join(folder, 'node_modules/.bin/next');
  const browser = await startBrowser();
  t.after(browser.close);

  for (const bundler of ['--turbopack', '--webpack']) {
    await t.test(bundler, async (t) => {
      sh(folder, next, ['build', bundler], QUIET);
      const args = ['start', '--hostname', '127.0.0.1', '--port', '0'];
      const origin = await startServing(t, next, args, { cwd: folder, env: { ...env, ...QUIET } });
      const url = new URL('blog', origin);
      assert.match(await (await fetch(url)).text(), /<ropescope-vram [^>]*context="32768"/);

      const { page, problems } = await browser.open(url, { height: 4000 });
      const shows = (id, figure) => page.locator(id).getByText(figure).first().waitFor();
      // The article's 4.50 GiB; then twice the KV heads; then a quarter of the context.
      await shows('#fixed', /4\.50\sGiB/);
      await shows('#live', /9\.00\sGiB/);
      await page.click('#shorter');
      await shows('#live', /2\.25\sGiB/);

      await page.getByRole('button', { name: 'Train', exact: true }).click();
      await page.getByRole('button', { name: 'Train again' }).waitFor({ timeout: 180_000 });
      assert.deepEqual(problems, []);
    });
  }
});
