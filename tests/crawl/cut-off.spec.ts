// The check in cut-off.ts can fail, and the cue that it accepts can really be seen.

import { cutOff } from './cut-off.ts';
import { expect, test } from './host.ts';

test.use({ viewport: { width: 375, height: 700 } });

async function findingsWith(page, content) {
  const style = await page.addStyleTag({ content });
  const findings = await cutOff(page);
  await style.evaluate((element) => element.remove());
  return findings.join('\n');
}

test('a formula that does not fit is found, however it is hidden', async ({ page }) => {
  await page.goto('network/who-is-who/');
  const oneLine = '.katex { white-space: nowrap !important }';
  expect(await findingsWith(page, oneLine)).toMatch(/^cued formula: gap.*32768$/m);
  const clipped = `${oneLine} div.formula { overflow: hidden !important }`;
  expect(await findingsWith(page, clipped)).toMatch(/^clipped formula: gap/m);
});

test('a wide table has a shadow on each side that hides something, and is found without', async ({
  page,
}) => {
  await page.goto('manual/protocol/');
  const bare = 'table { background: none !important }';
  expect(await findingsWith(page, bare)).toMatch(/^uncued table: Transport/m);

  const table = page.locator('table', { hasText: 'Ids come from' });
  await table.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await table.boundingBox();
  async function isShadedAt(left) {
    const clip = { x: left, y: y + height / 2, width: 8, height: 40 };
    return !(await page.screenshot({ clip })).equals(await page.screenshot({ clip, style: bare }));
  }
  const shadows = async () => [await isShadedAt(x), await isShadedAt(x + width - 8)];
  expect(await shadows()).toEqual([false, true]);
  const leaveHidden = (pixels) =>
    table.evaluate(
      (box, left) => (box.scrollLeft = box.scrollWidth - box.clientWidth - left),
      pixels,
    );
  await leaveHidden(4);
  expect(await shadows(), 'half a digit is hidden').toEqual([true, true]);
  await leaveHidden(0);
  expect(await shadows()).toEqual([true, false]);
});
