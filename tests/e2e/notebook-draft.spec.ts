import { button, cell, editor, LESSON, open, output } from '../support/notebook.ts';
import { expect, test } from '../support/site.ts';

const EDITOR = '**/_astro/editor.*.js';
const lines = (scope) => scope.locator('.cm-line');

/** Holds up the editor's download until the function that it returns is called. */
async function holdEditor(page) {
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.route(EDITOR, (route) => promise.then(() => route.continue()));
  return resolve;
}

test('what is typed while the editor downloads is kept, where it was clicked', async ({ page }) => {
  const release = await holdEditor(page);
  await open(page, LESSON);
  const first = cell(page, 0);
  await first.scrollIntoViewIfNeeded();
  await page.evaluate(() => document.fonts.ready);
  const keyword = first.locator('.code-keyword', { hasText: 'const' }).first();
  const { x, y, width, height } = await keyword.boundingBox();
  await page.mouse.click(x + width, y + height / 2);
  await page.keyboard.type(' early = 1,!');
  await expect(first.locator('code')).toContainText('const early = 1,! ');
  await page.keyboard.press('Shift+ArrowLeft');

  release();
  await expect(editor(first)).toBeFocused();
  await page.keyboard.type(' late = 2,');
  await expect(editor(first)).toContainText('const early = 1, late = 2, ');
});

test('a new cell takes letters as text, not as commands, before the editor', async ({ page }) => {
  const release = await holdEditor(page);
  await open(page, LESSON);
  await button(cell(page, 0), 'Add code below').click();
  await page.keyboard.type('const add = 6;\nadd * 7');
  await page.keyboard.press('Control+Enter');
  await expect(output(cell(page, 1))).toHaveText('42');
  await page.keyboard.press('Escape');
  await expect(cell(page, 1)).toBeFocused();

  release();
  await expect(lines(cell(page, 1))).toHaveText(['const add = 6;', 'add * 7']);
  await expect(cell(page, 1)).toBeFocused();
});

test('the editor waits for a character that is being composed', async ({ page }) => {
  const release = await holdEditor(page);
  await open(page, LESSON);
  await button(cell(page, 0), 'Add code below').click();
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.imeSetComposition', { text: '하', selectionStart: 1, selectionEnd: 1 });

  release();
  await expect(editor(cell(page, 0))).toBeVisible();
  await page.keyboard.insertText('한');
  await expect(editor(cell(page, 1))).toBeFocused();
  await expect(lines(cell(page, 1))).toHaveText(['한']);
});

test(
  'an answer is checked and saved even if the editor never comes',
  { tag: '@slow' },
  async ({ page }) => {
    await page.route(EDITOR, (route) => route.abort());
    await open(page, LESSON);
    const exercise = page.locator('[data-exercise="start/project"]');
    await exercise.getByRole('textbox').fill('const project = () => 1;');
    await expect(exercise).toContainText('The full editor could not be loaded');
    await page.keyboard.press('Shift+Enter');
    await expect(exercise.locator('[data-verdict]')).toContainText('Not yet');

    await open(page, LESSON);
    await expect(exercise.getByRole('textbox')).toHaveValue('const project = () => 1;');
  },
);
