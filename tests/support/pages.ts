import { expect } from '@playwright/test';
import { builtPages } from './built-pages.ts';

export const pageWithFigure = (id) => builtPages().find(({ figures }) => figures.includes(id)).path;

/** Scrolls to a figure and waits until it is drawn. */
export async function readyFigure(page, id) {
  const figure = page.locator(`[data-figure="${id}"]`);
  // A scroll that a key began may still be under way, and carry the figure off before it is seen.
  await expect(async () => {
    await figure.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await figure.and(page.locator('[data-ready]')).waitFor({ timeout: 2000 });
  }).toPass({ intervals: [0] });
  return figure;
}

export async function openFigure(page, id) {
  await page.goto(pageWithFigure(id));
  return readyFigure(page, id);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Drags a handle with the mouse, by some pixels. */
export async function dragBy(page, handle, [right, down]) {
  const [x, y] = await centreOf(handle.locator('.handle-target'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 2 });
  await page.mouse.up();
}
