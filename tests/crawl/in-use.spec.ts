// Axe on what a page shows only once it is used, at the sizes that pages.spec.ts leaves out.

import { button, cell, LESSON, open, openCells, output, run } from '../support/notebook.ts';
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
