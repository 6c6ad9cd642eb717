// Axe on what a page shows only once it is used, at the sizes that pages.spec.ts leaves out.

import { button, cell, choose, LESSON, open, openCells, output, run } from '../support/notebook.ts';
import { readyFigure } from '../support/pages.ts';
import { axeFindings } from './axe.ts';
import { cutOff } from './cut-off.ts';
import { expect, test } from './host.ts';

const LARGE_TABLE =
  "display(Array(30).fill({ a: 1, b: 'wide '.repeat(12), c: 'wider '.repeat(12) }));";

for (const [theme, width] of [
  ['light', 375],
  ['dark', 1280],
]) {
  test(`a lesson in use passes axe: ${theme}, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await open(page, LESSON);
    await button(cell(page, 1), 'Run').click();
    await expect(output(cell(page, 1)).locator('svg')).toBeVisible();
    await run(cell(page, 2), `${LARGE_TABLE}\ndisplay({ b: ['c', 2] });\nmissing; // Fails.`);
    await expect(output(cell(page, 2))).toContainText('ReferenceError');
    for (const exercise of await page.locator('[data-exercise]').all()) {
      for (const name of ['Hint', 'Solution', 'Check']) await button(exercise, name).click();
      await expect(exercise.locator('[data-verdict]')).toBeVisible();
    }
    expect.soft(await cutOff(page), 'cut off').toEqual([]);
    expect.soft(await axeFindings(page, theme), 'cells and exercises').toEqual([]);

    if (width === 375) {
      await page.getByRole('button', { name: 'Menu' }).click();
      expect.soft(await axeFindings(page, theme), 'the menu').toEqual([]);
      await page.keyboard.press('Escape');
    }
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('dialog').getByPlaceholder('Search').fill('half-space ruler');
    await expect(page.getByRole('dialog')).toContainText('Shadows and planes');
    expect(await axeFindings(page, theme), 'the search').toEqual([]);
  });

  test(`a deleted notebook passes axe: ${theme}, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await openCells(page, [`// ${'A long line. '.repeat(30)}`]);
    const address = page.url();
    await button(page, 'Delete this notebook').click();
    expect.soft(await axeFindings(page, theme), 'its Undo').toEqual([]);
    await open(page, `${address}#recently-deleted`);
    await page.locator('.nb-recent summary').click();
    await expect(page.getByRole('alert')).toContainText('has been deleted');
    expect.soft(await cutOff(page), 'cut off').toEqual([]);
    expect(await axeFindings(page, theme), 'the list').toEqual([]);
  });
}

test('sharing, a preview, a notebook’s files and a figure that fills the screen pass axe', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 800 });
  const expectClean = async (what) => {
    for (const theme of ['light', 'dark'])
      expect.soft(await axeFindings(page, theme), what).toEqual([]);
  };
  await openCells(page, ['1']);
  await choose(page, 'data.json', '[]');
  await button(page, 'Remove data.json').waitFor();
  await expectClean('files');
  await button(page, 'Share').click();
  await page.getByRole('dialog').waitFor();
  await expectClean('the dialog');
  await open(page, 'notebook/?starter=axes');
  await page.locator('[data-status=done]').waitFor();
  await expectClean('a starter');
  await page.goto(LESSON);
  await button(await readyFigure(page, 'start/shadow'), 'Full screen').click();
  await page.locator('[data-fills]').waitFor();
  await expectClean('full screen');
  await page.goto('figure/?id=start/shadow');
  await page.locator('[data-ready]').waitFor();
  await expectClean('a page of its own');
});
