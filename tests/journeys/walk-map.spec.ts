// The map in the corner of the walkthrough.

import { expect, test } from '../support/site.ts';
import { enter, positionOf, walkTo } from '../support/walk-page.ts';

const [FLOOR, WALL, LAWN] = ['#f6f0e2', '#4a463f', '#bcd79c'];

/** The colour that the map has for a place, given as X and Z, and for all on a line east of it. */
const coloursFrom = (page, x, z) =>
  page.evaluate(
    ([x, z]) => {
      const [youX, , youZ] = document.querySelector('[data-position]').textContent.split(',');
      const map = document.querySelector('.walk-map');
      const pixel = (metres) => Math.round(map.width * (0.5 + metres / 44));
      const left = pixel(x - youX);
      const { data } = map
        .getContext('2d')
        .getImageData(left, pixel(z - youZ), map.width - left, 1);
      return [...new Uint32Array(data.buffer).keys()].map(
        (at) =>
          `#${(new DataView(data.buffer).getUint32(4 * at) >>> 8).toString(16).padStart(6, '0')}`,
      );
    },
    [x, z],
  );

test('the map shows floor, walls and lawn, and follows someone else as they walk', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const [each, name] of [
    [page, 'Red'],
    [other, 'Blue'],
  ]) {
    await enter(each, `walk/?room=map&name=${name}&bots=0`);
  }
  const colourAt = async (x, z) => (await coloursFrom(page, x, z))[0];
  await expect.poll(() => colourAt(-3, -6)).toBe(FLOOR);
  expect(await coloursFrom(page, -3, -6)).toContain(WALL);
  expect(await colourAt(-8, 14)).toBe(LAWN);

  await walkTo(other, [-3, -6]);
  const shirt = await page
    .locator('[data-roster] li', { hasText: 'Blue' })
    .evaluate((item) => getComputedStyle(item).getPropertyValue('--person'));
  const [x, , z] = await positionOf(other);
  await expect.poll(() => colourAt(x, z)).toBe(shirt);
});
