// Builds the site for a base path, serves it as a plain static host would, and visits every page.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import send from 'send';
import { builtPages, readyFigure } from '../support/pages.ts';

const BASE = '/courses/halfspace/';
const ROOT = 'test-results/static-host';
const FOLDER = ROOT + BASE;

// One worker, so that the site is built once.
test.describe.configure({ mode: 'default', timeout: 900_000 });

let server;
let home;

test.beforeAll(async () => {
  test.setTimeout(900_000);
  if (!existsSync(`${FOLDER}pagefind`)) {
    const env = { ...process.env, BASE_PATH: BASE };
    execFileSync('astro', ['build', '--force', '--outDir', FOLDER], {
      env,
      shell: process.platform === 'win32',
    });
  }
  server = createServer((request, response) =>
    send(request, request.url.split('?')[0], { root: ROOT }).pipe(response),
  );
  server.listen(0, '127.0.0.1');
  await once(server, 'listening');
  home = `http://127.0.0.1:${server.address().port}${BASE}`;
});

test.afterAll(() => server.close());

/** Collects all that should not happen on a page. A request to another host is never sent. */
async function watchForFaults(page) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on(
    'response',
    (response) => response.status() >= 400 && faults.push(`missing: ${response.url()}`),
  );
  await page.context().route(
    (url) => !url.href.startsWith(home),
    (route) => {
      faults.push(`outside the site: ${route.request().url()}`);
      return route.abort();
    },
  );
  return faults;
}

test('every page and figure works under a base path, at 375 px, with no other host', async ({
  page,
}) => {
  const faults = await watchForFaults(page);
  await page.setViewportSize({ width: 375, height: 700 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const pages = builtPages(FOLDER);
  expect(pages.map(({ path }) => path)).toEqual(builtPages().map(({ path }) => path));

  for (const { path, figures } of pages) {
    await page.goto(home + path, { waitUntil: 'networkidle' });
    for (const id of figures) await readyFigure(page, id);
    expect.soft(await page.locator('.figure-failure').allTextContents(), `/${path}`).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `/${path} scrolls sideways`).toBeLessThanOrEqual(375);
    expect.soft(faults.splice(0), `/${path}`).toEqual([]);
  }
});

test('every link leads to a page of the site, and to an anchor that is on it', () => {
  const pages = new Map(builtPages(FOLDER).map(({ path, html }) => [BASE + path, html]));
  const broken = new Set();
  for (const [path, html] of pages) {
    for (const [, href] of html.matchAll(/<a\s[^>]*?href="([^"]*)"/g)) {
      if (/^(https?|mailto):/.test(href)) continue;
      const { pathname, hash } = new URL(href, new URL(path, home));
      const anchor = `id="${decodeURIComponent(hash.slice(1))}"`;
      const isFile = /\.\w+$/.test(pathname) && existsSync(ROOT + pathname);
      const target = pages.get(pathname);
      if (!isFile && !(target && (!hash || target.includes(anchor))))
        broken.add(`${path} -> ${href}`);
    }
  }
  expect([...broken]).toEqual([]);
});

test('search finds a lesson, and leads to it', async ({ page }) => {
  const faults = await watchForFaults(page);
  await page.goto(`${home}manual/command/`);
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByPlaceholder('Search').fill('half-space ruler');
  await page.getByRole('dialog').getByRole('link', { name: 'Shadows and planes' }).first().click();
  await expect(page).toHaveURL(`${home}start/shadows-and-planes/`);
  expect(faults).toEqual([]);
});
