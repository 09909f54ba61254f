// How long the explorer takes from a slider's input event to the new layout, against one 60 Hz frame
// and against a redraw of the same widget in which nothing has changed.
import { launchChromium } from '../lib/chromium.mjs';
import { hostPage, serve } from '../lib/server.mjs';

const FRAME_MS = 1000 / 60;
const [WARM_UPS, STEPS] = [10, 60];
const MODELS = ['Llama-3.1-405B', 'DeepSeek-V3'];
const KNOBS = ['layers', 'heads', 'width'];

/**
 * Runs in the page. Drags a slider to and fro, one stop a frame.
 * @param {{knob: string, steps: number}} options an even number of steps ends where it began
 */
async function drag({ knob, steps }) {
  const widget = /** @type {import('lit').LitElement} */ (
    document.querySelector('ropescope-explorer')
  );
  const range = widget.renderRoot.querySelector(`[data-knob="${knob}"] [type="range"]`);
  if (!(range instanceof HTMLInputElement)) throw new Error(`No slider for ${knob}`);
  const answer = () => widget.renderRoot.querySelector('.tiles')?.textContent;

  /** @param {() => void} act */
  async function timeMs(act) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    act();
    await widget.updateComplete;
    widget.getBoundingClientRect();
    return performance.now() - start;
  }

  const home = range.valueAsNumber;
  const [edits, idles] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let step = 1; step <= steps; step++) {
    const before = answer();
    const editMs = await timeMs(() => {
      range.valueAsNumber = home - (step % 2);
      range.dispatchEvent(new Event('input'));
    });
    if (answer() === before) throw new Error(`Moving ${knob} changed nothing`);
    const idleMs = await timeMs(() => {
      widget.requestUpdate();
    });

    edits.push(editMs);
    idles.push(idleMs);
  }
  return { edits, idles };
}

/**
 * @param {number[]} times
 * @param {number} share
 */
const quantile = (times, share) =>
  [...times].sort((a, b) => a - b)[Math.floor(share * times.length)] ?? NaN;

const browser = await launchChromium();
const server = await serve();
try {
  const rows = [];
  for (const model of MODELS) {
    // With a change already made, both ends of the drag are edits, and neither is the kept original.
    server.files['bench.html'] = hostPage(
      `<ropescope-explorer model="${model}" changes="vocabulary=65536"></ropescope-explorer>`,
    );
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.goto(`${server.url}bench.html`);
    await page.locator('[data-knob="layers"]').waitFor();
    // The main thread's own processor time covers painting too, and leaves out other programs'.
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busyMs = async () => {
      const { metrics } = await devTools.send('Performance.getMetrics');
      return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
    };
    for (const knob of KNOBS) {
      await page.evaluate(drag, { knob, steps: WARM_UPS });
      const startMs = await busyMs();
      const { edits, idles } = await page.evaluate(drag, { knob, steps: STEPS });
      const cpuMs = ((await busyMs()) - startMs) / STEPS;
      const medianMs = quantile(edits, 0.5);
      rows.push({
        model,
        slider: knob,
        'median ms': medianMs.toFixed(1),
        'p90 ms': quantile(edits, 0.9).toFixed(1),
        'of a frame': (medianMs / FRAME_MS).toFixed(2),
        'CPU ms, with the idle redraw': cpuMs.toFixed(1),
        '× idle redraw': (medianMs / quantile(idles, 0.5)).toFixed(1),
      });
    }
    await page.close();
  }
  console.table(rows);
} finally {
  await browser.close();
  server.close();
}
