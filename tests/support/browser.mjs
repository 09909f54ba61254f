import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { hostPage, serve } from '../../scripts/lib/server.mjs';

export { hostPage, serve, STRICT_CSP } from '../../scripts/lib/server.mjs';

const HOST_CSS =
  'body { font: 16px/1.5 system-ui, sans-serif; max-width: 46rem; margin: 0 auto; padding: 0 1rem }';

/**
 * One Chromium, and dist/ on loopback under a sub-path and a strict content security policy.
 * `serverOptions` are those of serve().
 *
 * open() and embed() give `{page, problems}`. `problems` collects console errors, uncaught
 * exceptions and requests to other origins, which are blocked. Their options are `width`, `height`,
 * `before(page)`, which runs ahead of the navigation, and Playwright's own for a context, such as
 * `colorScheme`, `hasTouch` and `locale`.
 */
export async function startBrowser(serverOptions) {
  const browser = await launchChromium();
  const server = await serve(serverOptions);
  server.files['host.css'] = HOST_CSS;
  let hosts = 0;

  /** Opens an address under dist/, such as 'site/'. */
  async function open(address, { width = 1280, height = 900, before, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width, height }, ...options });
    const page = await context.newPage();
    const target = new URL(address, server.url);
    const problems = [];
    page.on('pageerror', (error) => problems.push(`uncaught: ${error.stack ?? error}`));
    page.on('console', (message) => {
      if (message.type() === 'error') problems.push(`console: ${message.text()}`);
    });
    await context.route(
      (url) => url.protocol.startsWith('http') && url.origin !== target.origin,
      (route) => {
        problems.push(`foreign request: ${route.request().url()}`);
        return route.abort();
      },
    );
    await before?.(page);
    await page.goto(target.href);
    return { page, problems };
  }

  /** Opens a plain host page with this HTML in its body. It also takes `lang` and `head`. */
  function embed(body, { lang, head = '', ...options } = {}) {
    const name = `host-${++hosts}.html`;
    server.files[name] = hostPage(body, {
      lang,
      head: `<link rel="stylesheet" href="host.css">${head}`,
    });
    return open(name, options);
  }

  async function close() {
    await browser.close();
    server.close();
  }

  return { browser, server, open, embed, close };
}

/** What axe-core finds on the page, a line for each offending element. */
export async function axeViolations(page) {
  // Evaluated, since the page's policy forbids an injected script tag.
  await page.evaluate(
    readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'),
  );
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}
