import { gzipSync } from 'node:zlib';
import { builtPages } from '../support/built-pages.ts';
import { centreOf, openFigure, pageWithFigure, readyFigure } from '../support/pages.ts';
import { expect, test } from '../support/site.ts';

const LESSON = pageWithFigure('start/room');

/** Opens the first lesson with its HTML changed on the way. */
async function openEdited(page, edit) {
  await page.route(`**/${LESSON}`, async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/html', body: edit(html) });
  });
  await page.goto(LESSON);
}

/** Records each WebGL context that the page makes, in `window.contexts`. */
const watchContexts = (page) =>
  page.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    window.contexts = new Set();
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, options);
      if (kind.startsWith('webgl')) window.contexts.add(context);
      return context;
    };
  });

const pictureOf = (figure) => figure.locator('canvas').evaluate((canvas) => canvas.toDataURL());
const paintedPixels = (figure) =>
  figure.locator('canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, index) => index % 4 === 3 && value > 0).length;
  });

for (const { path, html, figures } of builtPages()) {
  const first = figures.find(
    (id) => !html.split(`data-figure="${id}"`)[1].split('</figure>')[0].includes('stage-3d'),
  );
  if (!first) continue;
  test(
    `/${path} needs at most 100 kB of gzipped script for its first 2D figure`,
    { tag: '@slow' },
    async ({ page }) => {
      // On a busy machine the loader would tire of waiting, and start on the next figure.
      await page.addInitScript(() => {
        const later = window.setTimeout;
        window.setTimeout = (run, delay = 0, ...rest) =>
          later(run, delay < 1000 ? delay : 1e6, ...rest);
      });
      // Only the scripts that come before the figure works count, so those after it are cut off.
      await page.addInitScript((id) => {
        new MutationObserver(() => {
          if (
            window.needed ||
            document.querySelector(`[data-figure="${id}"] .figure-body`)?.inert !== false
          )
            return;
          window.needed = performance.getEntriesByType('resource').map(({ name }) => name);
        }).observe(document, { subtree: true, attributeFilter: ['inert'] });
      }, first);
      await page.goto(`${path}#figure-${first.split('/')[1]}`);
      await readyFigure(page, first);

      const scripts = (await page.evaluate(() => window.needed)).filter((url) =>
        url.endsWith('.js'),
      );
      const bodies = await Promise.all(
        scripts.map(async (url) => (await page.request.get(url)).body()),
      );
      const inline = [...html.matchAll(/<script(?![^>]*json)[^>]*>(.*?)<\/script>/gs)].map(
        ([, code]) => code,
      );
      const bytes = [...bodies, inline.join('')].reduce(
        (sum, body) => sum + gzipSync(body).length,
        0,
      );
      console.log(`/${path}: ${(bytes / 1000).toFixed(1)} kB of gzipped script`);
      expect(scripts.length).toBeGreaterThan(1);
      expect(bytes).toBeLessThanOrEqual(100_000);
    },
  );
}

test('a figure far below the screen waits, and keeps its size when it wakes', async ({ page }) => {
  await openFigure(page, 'start/room');
  await page.evaluate(() => document.fonts.ready);
  const far = page.locator('[data-figure="start/carve"]');
  await expect(far).not.toHaveAttribute('data-ready');
  const { width, height } = await far.boundingBox();
  await readyFigure(page, 'start/carve');
  expect(await far.boundingBox()).toMatchObject({ width, height });
});

test('a playing figure rests while it is off the screen', async ({ page }) => {
  await page.clock.install();
  const figure = await openFigure(page, 'start/carve');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const step = () => figure.getByRole('slider').inputValue();
  const first = await step();
  await figure.getByLabel('Play').press('Enter');
  await page.clock.runFor(1000);
  const second = await step();
  expect(Number(second)).toBe(Number(first) + 1);

  await figure.evaluate(
    (element) =>
      new Promise((resolve) => {
        new IntersectionObserver(([entry]) => entry.isIntersecting || resolve()).observe(element);
        scrollTo(0, 0);
      }),
  );
  await page.clock.runFor(3000);
  expect(await step()).toBe(second);
});

test('pointing at a word lights its mark, and pointing at a mark lights its word', async ({
  page,
}) => {
  const figure = await openFigure(page, 'start/shadow');
  const word = page.locator('span.term[data-name=n]').first();
  const arrow = figure.locator('.mark[data-name=n]');
  await expect(arrow).toHaveCSS('stroke-width', /\b3px/);
  await word.hover();
  await expect(arrow).toHaveCSS('stroke-width', /\b5px/);

  await page.mouse.move(0, 0);
  const plain = await word.evaluate((element) => getComputedStyle(element).backgroundColor);
  await figure.getByLabel('The direction n').hover();
  await expect(word).not.toHaveCSS('background-color', plain);
});

test('a figure that throws shows why, and its neighbours work', async ({ page }) => {
  await openEdited(page, (html) =>
    html.replace(/(data-figure="start\/shadow" data-state="[^"]*?)\[[^\]]*\]/, '$1null'),
  );
  const broken = await readyFigure(page, 'start/shadow');
  await expect(broken.getByRole('alert')).toContainText(/could not be drawn: .*null/);
  const neighbour = await readyFigure(page, 'start/plane');
  const readout = await neighbour.getByRole('status').textContent();
  await neighbour.getByLabel('The point p').press('ArrowLeft');
  await expect(neighbour.getByRole('status')).not.toHaveText(readout);
});

test('a figure whose script does not arrive says so, and the next one loads', async ({ page }) => {
  await page.route('**/_astro/room.*.js', (route) => route.abort());
  await expect((await openFigure(page, 'start/room')).getByRole('alert')).toContainText('fetch');
  await expect((await readyFigure(page, 'start/shadow')).locator('.handle')).toHaveCount(2);
});

test('without WebGL a 3D figure says what is missing', async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await expect((await openFigure(page, 'start/carve')).getByRole('alert')).toContainText('WebGL');
});

test('twenty 3D figures share one WebGL context', { tag: '@slow' }, async ({ page }) => {
  await watchContexts(page);
  await openEdited(page, (html) =>
    html.replace(/<figure [^>]*"start\/carve".*?<\/figure>/s, (one) => one.repeat(20)),
  );
  const figures = await page.locator('[data-figure="start/carve"]').all();
  expect(figures).toHaveLength(20);
  for (const figure of figures) {
    await figure.scrollIntoViewIfNeeded();
    await expect(figure).toHaveAttribute('data-ready');
  }
  for (const figure of figures) expect(await paintedPixels(figure)).toBeGreaterThan(10_000);
  expect(await page.evaluate(() => window.contexts.size)).toBe(1);
});

test('a 3D figure keeps its picture when the context is lost, and draws again', async ({
  page,
}) => {
  await watchContexts(page);
  const figure = await openFigure(page, 'start/carve');
  const before = await pictureOf(figure);
  await page.evaluate(() =>
    [...window.contexts][0].getExtension('WEBGL_lose_context').loseContext(),
  );
  expect(await pictureOf(figure)).toBe(before);
  await figure.getByLabel('Step forward').click();
  expect(await pictureOf(figure)).not.toBe(before);
  await figure.getByLabel('Step back').click();
  expect(await pictureOf(figure)).toBe(before);
});

test('the wheel scrolls past a 3D figure, and zooms it only after a click', async ({ page }) => {
  const figure = await openFigure(page, 'start/carve');
  const stage = figure.locator('.stage');
  const [painted, top] = [await paintedPixels(figure), await page.evaluate(() => scrollY)];
  await page.mouse.move(...(await centreOf(stage)));
  await page.mouse.wheel(0, 60);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(top + 60);
  expect(await paintedPixels(figure)).toBe(painted);

  await stage.click();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => paintedPixels(figure)).toBeLessThan(painted * 0.7);
});

test('switching the theme repaints a 3D figure, and is remembered', async ({ page }) => {
  const figure = await openFigure(page, 'start/carve');
  const light = await pictureOf(figure);
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await expect.poll(() => pictureOf(figure)).not.toBe(light);
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  test('a lesson still shows its formulas, its code and each first frame', async ({ page }) => {
    await page.goto(LESSON);
    await expect(page.locator('.katex-display').first()).toBeVisible();
    await expect(
      page.locator('.quote', { hasText: 'export function signedDistance' }),
    ).toBeVisible();
    const figure = page.locator('[data-figure="start/room"]');
    await expect(figure.locator('polygon[data-name=walls]')).toBeVisible();
    expect((await figure.locator('.figure-description').boundingBox()).width).toBeGreaterThan(300);
  });
});
