import { centreOf, dragBy, openFigure } from '../support/pages.ts';
import { expect, test } from '../support/site.ts';

async function openSculpt(page) {
  const figure = await openFigure(page, 'terrain/sculpt');
  const status = figure.getByRole('status');
  return {
    figure,
    status,
    brush: figure.getByLabel('The brush'),
    map: () => figure.locator('[shape-rendering=crispEdges]').innerHTML(),
    sample: async () => Number((await status.textContent()).match(/is (\d+),/)[1]),
  };
}

/** A PNG of one grey, which is not square. */
async function greyImage(page, grey) {
  const url = await page.evaluate((grey) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 300, height: 200 });
    const context = canvas.getContext('2d');
    context.fillStyle = `rgb(${grey} ${grey} ${grey})`;
    context.fillRect(0, 0, 300, 200);
    return canvas.toDataURL();
  }, grey);
  return Buffer.from(url.split(',')[1], 'base64');
}

async function drop(page, figure, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await figure.locator('.stage-3d').dispatchEvent('drop', { dataTransfer });
}

test('terrain is raised with the arrow keys and dug with the mouse', async ({ page }) => {
  const { figure, brush, sample } = await openSculpt(page);
  const first = await sample();
  await brush.press('ArrowRight');
  await brush.press('ArrowLeft');
  const raised = await sample();
  expect(raised).toBeGreaterThan(first);

  await figure.getByRole('button', { name: 'Dig' }).click();
  await dragBy(page, brush, [20, 0]);
  await dragBy(page, brush, [-20, 0]);
  expect(await sample()).toBeLessThan(raised);
});

test('a click on the terrain’s picture takes the brush there and raises it', async ({ page }) => {
  const { brush, map } = await openSculpt(page);
  const before = await map();
  const [x, y] = await centreOf(brush.locator('.handle-target'));
  await page.mouse.click(x - 80, y - 10);
  expect((await centreOf(brush.locator('.handle-target')))[0]).toBeCloseTo(x - 80, -0.5);
  expect(await map()).not.toBe(before);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 800 } });

  test('terrain is sculpted by a finger', async ({ page }) => {
    const { brush, sample } = await openSculpt(page);
    const first = await sample();
    const [x, y] = await centreOf(brush.locator('.handle-target'));
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x, y }]);
    await touch('touchMove', [{ x, y: y - 30 }]);
    await touch('touchMove', [{ x, y }]);
    await touch('touchEnd', []);
    await expect.poll(sample).toBeGreaterThan(first + 20);
  });
});

test(
  'a picked or dropped image becomes the terrain, and things roll on it',
  { tag: '@slow' },
  async ({ page }) => {
    const { figure, status, brush, sample } = await openSculpt(page);
    await figure.getByRole('button', { name: 'Move' }).click();
    const choosing = page.waitForEvent('filechooser');
    await figure.getByRole('button', { name: 'Open an image' }).click();
    await (
      await choosing
    ).setFiles({ name: 'plain.png', mimeType: 'image/png', buffer: await greyImage(page, 200) });
    await expect(status).toContainText('“plain.png” is now the ground');
    await brush.press('ArrowLeft');
    expect(await sample()).toBe(200);

    await drop(page, figure, 'low.png', await greyImage(page, 60));
    await expect(status).toContainText('“low.png” is now the ground');
    await brush.press('ArrowLeft');
    expect(await sample()).toBe(60);

    const picture = () => figure.locator('canvas').evaluate((canvas) => canvas.toDataURL());
    const held = await picture();
    await figure.getByRole('button', { name: 'Drop things' }).click();
    await expect.poll(async () => (await picture()) === held).toBe(false);
  },
);

test('a file that is not an image gets a message, and the terrain is kept', async ({ page }) => {
  const { figure, status, map } = await openSculpt(page);
  const before = await map();
  await drop(page, figure, 'notes.png', Buffer.from('Not a picture.'));
  await expect(status).toContainText('“notes.png” is not an image');
  expect(await map()).toBe(before);
});
