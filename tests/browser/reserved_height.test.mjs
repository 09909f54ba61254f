import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { startBrowser } from '../support/browser.mjs';

const browser = await startBrowser();
after(() => browser.close());

/** Heights follow the machine's fonts, so a reservation can only be near. */
const TOLERANCE = 0.2;

const each = (name, values) => values.split(' ').map((value) => ({ [name]: value }));
const VRAM_VIEWS = each('view', 'all fit memory grid prefill command working');
const FORMS = {
  rope: [
    ...each('tab', 'see check extend article'),
    ...each('view', 'wavelengths rotation angles score head findings limits planner'),
    ...each('scene', 'theta abf deepseek-kimi half trained-long not-free'),
  ],
  vram: [
    ...VRAM_VIEWS,
    ...VRAM_VIEWS.map((form) => ({ ...form, gpu: 'rtx-4090' })),
    ...each('scene', 'crossover prefill one-card'),
  ],
  explorer: [
    {},
    ...each('view', 'diagram breakdown variants compare editor'),
    ...each('scene', 'kimi-heads head-dim'),
  ],
  lab: [
    {},
    ...each('view', 'steps loss example attention accuracy play'),
    ...each('scene', 'no-position rope too-long yarn linear learned alibi'),
  ],
};

/** In the page: the height that a new widget holds before it loads, and the one that it takes. */
async function heights([tool, form]) {
  const widget = document.createElement(`ropescope-${tool}`);
  for (const [name, value] of Object.entries(form)) widget.setAttribute(name, value);
  const loaded = new Promise((resolve) => widget.addEventListener('load', resolve));
  document.body.replaceChildren(widget);
  await widget.updateComplete;
  const reserved = widget.offsetHeight;
  await loaded;
  // The lab holds its reservation until its worker has sent an example.
  const frame = widget.shadowRoot.querySelector('.frame');

  while (frame.style.minHeight) await new Promise(requestAnimationFrame);
  // Charts are drawn once their width is known.
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  return { reserved, taken: widget.offsetHeight };
}

for (const width of [360, 1280]) {
  test(`every view and scene reserves about the height that it takes at ${width} px`, async () => {
    const { page } = await browser.embed('', { width, hasTouch: width === 360 });
    const misses = [];
    for (const [tool, forms] of Object.entries(FORMS)) {
      for (const form of forms) {
        const { reserved, taken } = await page.evaluate(heights, [tool, form]);
        if (Math.abs(reserved - taken) > TOLERANCE * taken)
          misses.push({ tool, ...form, reserved, taken });
      }
    }
    assert.deepEqual(misses, []);
  });
}
