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
