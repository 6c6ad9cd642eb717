import {
  button,
  cell,
  choose,
  download,
  editor,
  LESSON,
  open,
  openCells,
  output,
  run,
  write,
} from '../support/notebook.ts';
import { expect, test } from '../support/site.ts';

test('an edit survives a reload, and runs only when asked', async ({ page }) => {
  await open(page, LESSON);
  await write(cell(page, 0), "const secret = 'mine';\nconsole.log('ran');");
  await button(cell(page, 0), 'Add code below').click();
  await page.keyboard.insertText('secret');
  await page.reload();
  await expect(cell(page, 0)).toContainText('Not run yet');
  expect(page.workers()).toEqual([]);

  await button(cell(page, 1), 'Run').click();
  await expect(output(cell(page, 1))).toContainText('needs secret');
  await expect(output(cell(page, 0))).toBeEmpty();
  await button(page, 'Run that cell').click();
  await expect(output(cell(page, 1))).toHaveText('"mine"');

  await button(cell(page, 0), 'Reset to the original').click();
  await expect(editor(cell(page, 0))).not.toContainText('secret');
  await button(page, 'Undo').click();
  await expect(editor(cell(page, 0))).toContainText('secret');
  await button(page, 'Reset cells').click();
  await expect(page.locator('[data-cell]', { hasText: 'secret' })).toHaveCount(1);
  await expect(editor(cell(page, 1))).toHaveText('secret');
  await write(cell(page, 2), '"another edit"');
  await button(cell(page, 2), 'Reset to the original').click();
  await button(page, 'Undo').first().click();
  await expect(page.locator('[data-cell]', { hasText: 'secret' })).toHaveCount(2);
});

test("two tabs see and keep each other's edits", async ({ page, context }) => {
  await openCells(page, ['', '']);
  const other = await context.newPage();
  await open(other, page.url());
  await write(cell(page, 0), '"left"');
  await write(cell(other, 1), '"right"');
  for (const tab of [page, other]) {
    await expect(editor(tab.locator('[data-cell]'))).toHaveText(['"left"', '"right"']);
  }
  await page.reload();
  await expect(editor(page.locator('[data-cell]'))).toHaveText(['"left"', '"right"']);
});

test(
  'Ctrl+Z takes away nothing that was typed in another tab',
  { tag: '@slow' },
  async ({ page, context }) => {
    await openCells(page, ['']);
    const other = await context.newPage();
    await open(other, page.url());
    const [here, there] = [page, other].map((tab) => editor(cell(tab, 0)));
    await write(cell(page, 0), 'mine');
    await expect(there).toHaveText('mine');
    await there.press('End');
    await other.keyboard.insertText(' theirs');
    await expect(here).toHaveText('mine theirs');
    await here.press('ControlOrMeta+Z');
    await expect(there).toHaveText(/^ theirs$/);

    await write(cell(page, 0), 'left');
    await expect(there).toHaveText('left');
    await write(cell(other, 0), 'right');
    await expect(here).toHaveText('right');
    for (let times = 0; times < 3; times++) await here.press('ControlOrMeta+Z');
    await here.press('End');
    await page.keyboard.insertText('!');
    await expect(there).toHaveText('right!');
  },
);

test(
  'a cell that the lesson has changed keeps the edit and offers the new text',
  { tag: '@slow' },
  async ({ page }) => {
    await open(page, LESSON);
    await write(cell(page, 0), '"mine"');
    await page.route(`**/${LESSON}`, async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replace(
        /(data-original="[^"]*?source(&quot;|&#34;):\2)/,
        '$1/* new */',
      );
      await route.fulfill({ response, body });
    });
    await page.reload();
    await expect(editor(cell(page, 0))).toHaveText('"mine"');
    await button(page, 'Use the new version').click();
    await expect(editor(cell(page, 0))).toContainText('/* new */');
    await expect(button(page, 'Keep mine')).toHaveCount(0);
  },
);

const STORAGE_FAULTS = {
  'is full': () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  'blocks storage': () => {
    const deny = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: deny });
    IDBFactory.prototype.open = deny;
  },
};

for (const [words, fault] of Object.entries(STORAGE_FAULTS)) {
  test(`a browser that ${words} gets a notice, and its work still runs and downloads`, async ({
    page,
  }) => {
    await page.addInitScript(fault);
    await open(page, LESSON);
    await run(cell(page, 0), '"unsaved"');
    await expect(page.getByRole('alert')).toContainText(words);
    await expect(output(cell(page, 0))).toHaveText('"unsaved"');
    expect((await download(page, 'Download all my work')).text).toContain('unsaved');
    await expect(page.getByText('notebooks could not be read')).toHaveCount(
      words === 'is full' ? 0 : 1,
    );

    // The journal carries it over a reload. Where there can be none, the browser asks first.
    const questions = [];
    page.on('dialog', (dialog) => questions.push(dialog.type()) && dialog.accept());
    await page.reload();
    if (words === 'is full') await expect(cell(page, 0)).toContainText('"unsaved"');
    expect(questions).toEqual(words === 'is full' ? [] : ['beforeunload']);
  });
}

test(
  'a lesson downloads with its edits and figures, and opens again unrun',
  { tag: '@slow' },
  async ({ page }) => {
    await open(page, LESSON);
    await run(cell(page, 0), "setFigure('start/shadow', { angle: 0.5 }); 'done'");
    await expect(output(cell(page, 0))).toHaveText('"done"');
    await write(cell(page, 0), "figure('start/shadow').angle");
    const { name, text } = await download(page, 'Download .ipynb');
    expect(name).toBe('shadows-and-planes.ipynb');

    await open(page, 'notebook/');
    await choose(page, name, text);
    await expect(page.getByLabel('Title of this notebook')).toHaveValue('Shadows and planes');
    await expect(page.locator('[data-status]')).toHaveCount(0);
    const mine = page.locator('[data-cell]', { hasText: "figure('start/shadow').angle" });
    await button(mine, 'Run').click();
    await expect(output(mine).locator('.nb-value')).toHaveText('0.5');
    // The notebook lacks the figure, so the cell shows it, as it was downloaded.
    await expect(output(mine).getByRole('status')).toContainText('1.50 × 0.88 + 2.00 × 0.48');
  },
);

test('a file that cannot be opened says why, and changes nothing', async ({ page }) => {
  await openCells(page, ['"kept"']);
  await choose(
    page,
    'py.ipynb',
    '{ "cells": [], "metadata": { "kernelspec": { "language": "python" } } }',
  );
  await expect(page.getByRole('alert')).toContainText(
    '“py.ipynb” was not opened. It is a notebook in Python',
  );
  await expect(editor(cell(page, 0))).toHaveText('"kept"');
});

test('cells read a file that the reader opens, and one of the site', async ({ page }) => {
  await open(page, 'notebook/');
  await choose(page, 'level.bsp', [29, 0]);
  await expect(page.getByRole('link', { name: 'Go to the level viewer' })).toBeVisible();
  await button(cell(page, 1), 'Run').click();
  await expect(output(cell(page, 1))).toHaveText('Uint8Array(2) [29, 0]');
  await run(cell(page, 0), "new TextDecoder().decode(await readFile('favicon.svg'))");
  await expect(output(cell(page, 0))).toContainText('<svg');
});

test(
  'all work moves to another browser in one file',
  { tag: '@slow' },
  async ({ page, browser, baseURL }) => {
    await open(page, LESSON);
    await write(cell(page, 0), '"in the lesson"');
    await openCells(page, ['"in the notebook"']);
    await button(page, 'Delete this notebook').click();
    await button(page, 'Undo').click();
    const { name, text } = await download(page, 'Download all my work');

    const elsewhere = await browser.newPage({ baseURL });
    await open(elsewhere, 'notebook/');
    await choose(elsewhere, name, text);
    await elsewhere.getByLabel('Open notebook').selectOption({ label: 'cells' });
    await expect(editor(cell(elsewhere, 0))).toHaveText('"in the notebook"');
    await open(elsewhere, LESSON);
    await expect(editor(cell(elsewhere, 0))).toHaveText('"in the lesson"');
    await elsewhere.close();
  },
);
