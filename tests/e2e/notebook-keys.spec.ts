// What only a browser can show of the keys: the focus, the editor and the pointer.

import { button, cell, editor, LESSON, open, openCells, output } from '../support/notebook.ts';
import { expect, test } from '../support/site.ts';

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

for (const [path, tag] of [
  ['notebook/', []],
  [LESSON, '@slow'],
]) {
  test(`quick keys keep to their modes at /${path}`, { tag }, async ({ page }) => {
    await open(page, path);
    await cell(page, 0).locator('.code').click();
    await press(page, 'Escape b m Enter h i Shift+Enter');
    await expect(cell(page, 1).locator('.nb-prose')).toHaveText('hi');

    await cell(page, 1).focus();
    await press(page, 'b Enter 1 2 ArrowLeft Control+Shift+Minus 3 ArrowUp 4 ArrowDown 5');
    const texts = () => Promise.all([2, 3].map((at) => editor(cell(page, at)).textContent()));
    await expect.poll(texts).toEqual(['14', '532']);
    await press(page, 'Escape d d z Shift+K Shift+M');
    await expect(editor(cell(page, 2))).toHaveText('14532');
    await press(page, 'z');
    await expect.poll(texts).toEqual(['14', '532']);

    await cell(page, 0).click({ modifiers: ['Shift'] });
    await expect(page.locator('[data-selected]')).toHaveCount(4);
    await press(page, 'd d b h');
    await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Split at the cursor');
    await press(page, 'Escape z z');
    await expect.poll(texts).toEqual(['14', '532']);
  });
}

test('a restored cell offers the whole chain that it needs', async ({ page }) => {
  await openCells(page, ['const a = 6;', '"not needed"', 'const b = a + 1;', 'a * b']);
  await button(cell(page, 3), 'Run').click();
  await button(page, 'Run the 2 cells that it needs').click();
  await expect(output(cell(page, 3))).toHaveText('42');
  await expect(cell(page, 1)).toContainText('Not run yet');
});
