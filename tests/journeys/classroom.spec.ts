// A teacher's machine is reached by its name over plain http, where a page has no secure context.

import { button, cell, openCells, output } from '../support/notebook.ts';
import { expect, test } from '../support/site.ts';

test('cells run, draw and move on an insecure origin', async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  const args = [
    ...launchOptions.args,
    '--host-resolver-rules=MAP classroom.test 127.0.0.1',
    '--no-proxy-server',
  ];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage({ baseURL: baseURL.replace('127.0.0.1', 'classroom.test') });
    await openCells(page, [
      `import { sphere } from 'halfspace/collision';
      for await (const { time } of frames()) if (time > 0.1) break; else show(sphere(1));
      (await readFile('favicon.svg')).length > 0`,
    ]);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await button(page, 'Run all').click();
    await expect(output(cell(page, 0))).toContainText('true');
    await expect(cell(page, 0).locator('canvas')).toHaveAttribute('height', '340');
  } finally {
    await browser.close();
  }
});
