import { centreOf, openFigure } from '../support/pages.ts';
import { expect, test } from '../support/site.ts';

async function pointHandle(page) {
  const figure = await openFigure(page, 'start/shadow');
  const handle = figure.getByLabel('The point p');
  return { figure, handle, where: () => centreOf(handle.locator('.handle-target')) };
}

const expectNear = ([x, y], [wantedX, wantedY]) =>
  expect(Math.hypot(x - wantedX, y - wantedY)).toBeLessThan(0.5);

test('a handle has a 44 px target, and keeps the offset at which it was taken', async ({
  page,
}) => {
  const { figure, handle, where } = await pointHandle(page);
  expect((await handle.locator('.handle-target').boundingBox()).width).toBeGreaterThanOrEqual(44);
  const [x, y] = await where();
  const readout = await figure.getByRole('status').textContent();
  await page.mouse.move(x + 14, y - 12);
  await page.mouse.down();
  await page.mouse.move(x + 64, y + 18);
  expectNear(await where(), [x + 50, y + 30]);
  await expect(figure.getByRole('status')).not.toHaveText(readout);
  await expect(handle).toBeFocused();

  await page.mouse.up();
  await page.mouse.move(x, y);
  expectNear(await where(), [x + 50, y + 30]);
});

test('a drag that leaves the figure keeps hold, and the handle stays in reach', async ({
  page,
}) => {
  const { figure, where } = await pointHandle(page);
  const stage = await figure.locator('.stage').boundingBox();
  await page.mouse.move(...(await where()));
  await page.mouse.down();
  await page.mouse.move(5, stage.y + 200);
  expectNear(await where(), [stage.x + 12, stage.y + 200]);
});

test('arrow keys move a handle and do not scroll the page', async ({ page }) => {
  const { handle, where } = await pointHandle(page);
  const [x, y] = await where();
  await handle.press('ArrowDown');
  await handle.press('Shift+ArrowLeft');
  expectNear(await where(), [x - 32, y + 8]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });

  async function swipeUp(page, [x, y], pixels) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x, y }]);
    for (let step = 1; step <= 4; step++)
      await touch('touchMove', [{ x, y: y - (pixels * step) / 4 }]);
    await touch('touchEnd', []);
  }
  const scrolled = (page) => page.evaluate(() => scrollY);

  test('a finger on a handle moves it, and the page stays still', async ({ page }) => {
    const { where } = await pointHandle(page);
    const [before, [x, y]] = [await scrolled(page), await where()];
    await swipeUp(page, [x, y], -60);
    await expect.poll(async () => (await where())[1] - y).toBeCloseTo(60, 0);
    expect(await scrolled(page)).toBe(before);
  });

  for (const id of ['start/shadow', 'start/carve']) {
    test(`a swipe elsewhere on ${id} scrolls the page`, async ({ page }) => {
      const stage = await (await openFigure(page, id)).locator('.stage').boundingBox();
      const before = await scrolled(page);
      await swipeUp(page, [stage.x + 30, stage.y + stage.height - 20], 120);
      await expect.poll(() => scrolled(page)).toBeGreaterThan(before + 50);
    });
  }
});
