// Only the release build cuts the engine in two; in the dev build the first part is all of it.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { startBrowser } from '../support/browser.mjs';
import { QWEN3_8B } from '../support/command.mjs';

const skip = process.env.ROPESCOPE_PRESET === 'dev' && 'needs the release build';
const browser = await startBrowser();
after(browser.close);

// Its model card: 12 full layers of 8 KV heads of 64, at two bytes, for 32,768 tokens. The 12
// sliding layers add 3 MiB.
const GPT_OSS_CACHE = /0\.75\sGiB/;
const REST = /engine_rest/;

async function embed(t, attributes, before) {
  const fetched = [];
  const opened = await browser.embed(`<ropescope-vram ${attributes}></ropescope-vram>`, {
    async before(page) {
      page.on('request', (request) => fetched.push(request.url()));
      await before?.(page);
    },
  });
  t.after(() => opened.page.context().close());
  return {
    ...opened,
    restFetches: () => fetched.filter((url) => REST.test(url)).length,
    shows: (text) => opened.page.getByText(text).first().waitFor(),
    set: (properties) =>
      opened.page
        .locator('ropescope-vram')
        .evaluate((widget, given) => void Object.assign(widget, given), properties),
  };
}

test('a VRAM widget on a usual model loads only the first part', { skip }, async (t) => {
  for (const attributes of [
    '',
    'gpu="rtx-4090"',
    'gpu="h100"',
    'model="Llama-3.1-8B"',
    'model="Mixtral-8x7B"',
    'model="DeepSeek-V3" gpu="h100"',
    'scene="one-card"',
  ]) {
    const { page, problems, restFetches, shows } = await embed(t, attributes);
    await shows(/\d\sGiB/);
    await page.waitForLoadState('networkidle');
    assert.deepEqual([restFetches(), problems], [0, []], attributes);
  }
});

test('it fetches the rest, once, for a model that needs it', { skip }, async (t) => {
  const opening = await embed(t, 'model="gpt-oss-20b"');
  await opening.shows(GPT_OSS_CACHE);

  const later = await embed(t, '');
  await later.shows(/4\.50\sGiB/);
  await later.set({ config: { ...QWEN3_8B, num_key_value_heads: 7 } });
  await later.shows(/does not divide/);
  await later.set({ model: 'gpt-oss-20b' });
  await later.shows(GPT_OSS_CACHE);
  for (const { restFetches, problems } of [opening, later]) {
    assert.deepEqual([restFetches(), problems], [1, []]);
  }
});

test(
  'if the rest fails to load, the old answer is stale and a retry works',
  { skip },
  async (t) => {
    const { page, shows, set } = await embed(t, '', (page) =>
      page.route(REST, (route) => route.abort(), { times: 1 }),
    );
    await shows(/4\.50\sGiB/);
    await set({ model: 'gpt-oss-20b' });
    await shows(/could not load/);
    await shows(/^Stale/);
    await page.getByRole('button', { name: 'Try again' }).click();
    await shows(GPT_OSS_CACHE);
  },
);
