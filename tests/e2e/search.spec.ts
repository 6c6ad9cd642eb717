import { expect, test } from '../support/site.ts';

test('the search box is not fetched until it is wanted, and then takes the keyboard', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('/ui-core.') && fetched.push(request));
  await page.goto('manual/command/');
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  await page.waitForLoadState('networkidle');
  expect(fetched).toHaveLength(0);

  await page.keyboard.press('Control+k');
  await expect(page.getByRole('dialog').getByPlaceholder('Search')).toBeFocused();
  expect(fetched).toHaveLength(1);
  await page.keyboard.type('half-space ruler');
  await expect(page.getByRole('dialog')).toContainText('Shadows and planes');
});

test(
  'search opens on a home page that is never idle, and the building rests meanwhile',
  { tag: '@slow' },
  async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 700 });
    await page.addInitScript(() => {
      window.requestIdleCallback = () => 0;
      const { clear } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.clear = function (...args) {
        window.hasDrawn = true;
        clear.apply(this, args);
      };
    });
    const isDrawing = () =>
      page.evaluate(async () => {
        window.hasDrawn = false;
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        return window.hasDrawn;
      });
    await page.goto('');
    await expect.poll(isDrawing).toBe(true);

    await page.keyboard.press('Control+k');
    await expect(page.getByRole('dialog').getByPlaceholder('Search')).toBeFocused();
    await expect.poll(isDrawing).toBe(false);
    await page.keyboard.press('Escape');
    await expect.poll(isDrawing).toBe(true);
  },
);
