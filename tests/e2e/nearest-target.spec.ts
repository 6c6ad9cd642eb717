import { centreOf, dragBy, openFigure } from '../support/pages.ts';
import { expect, test } from '../support/site.ts';

test.use({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });

test('on a phone, a tap on each packet of a crowded timeline loses that one', async ({ page }) => {
  const figure = await openFigure(page, 'network/chat');
  const loseNothing = () => figure.getByRole('button', { name: 'Lose nothing' }).press('Enter');
  const lost = figure.locator('.tappable[aria-pressed=true]');
  await loseNothing();
  await figure.locator('.tappable').nth(1).press('Enter');
  // A loss brings a request and a repeat, which fly close to the next line.
  const packets = figure.locator('.tappable[aria-pressed=false]');
  const names = await packets.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  expect(names.length).toBeGreaterThan(4);
  for (const name of names) {
    const packet = figure.getByRole('button', { name });
    const place = await centreOf(packet.locator('.tap-target'));
    await page.touchscreen.tap(...place);
    await expect(packet).toHaveAttribute('aria-pressed', 'true');
    await packet.press('Enter');
    await expect(lost).toHaveCount(1);
  }
});

test('of two handles that overlap, the nearer is taken, and has the keys', async ({ page }) => {
  const figure = await openFigure(page, 'start/shadow');
  const [under, over] = await figure.locator('.handle').all();
  const where = (handle) => centreOf(handle.locator('.handle-target'));
  const [[x, y], [otherX, otherY]] = [await where(under), await where(over)];
  // The first may run on a circle, so it is the second that is moved next to it.
  await dragBy(page, over, [x + 12 - otherX, y - otherY]);
  const beside = await where(over);
  expect(Math.hypot(beside[0] - x, beside[1] - y)).toBeLessThan(20);

  await dragBy(page, under, [-30, 30]);
  expect(await where(over)).toEqual(beside);
  expect(await where(under)).not.toEqual([x, y]);
  await expect(under).toBeFocused();
});
