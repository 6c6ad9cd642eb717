// The walkthrough, running on a reader's functions.

import { expect, test } from '../support/site.ts';
import { distance, enter, playFor, positionOf, smallScreen } from '../support/walk-page.ts';

test.use({ ...smallScreen, deviceScaleFactor: 0.25 });

const SLIDE = `import { slideMove as library } from 'halfspace/physics';
function slideMove(start, seconds, sweep) {
  TROUBLE
  return library(start, seconds, sweep);
}`;
const slideWith = (trouble) => SLIDE.replace('TROUBLE', trouble);

/** Opens the walkthrough for a reader who has solved some exercises. */
async function enterHaving(page, solved) {
  await page.addInitScript((entries) => {
    for (const [id, source] of entries) {
      const record = JSON.stringify({ version: 1, source, solved: source });
      localStorage.setItem(`halfspace.work:exercise/${id}`, record);
    }
  }, Object.entries(solved));
  await enter(page, `walk/?room=${test.info().testId.slice(-30)}&open=code&code=mine`);
}

async function walkUntil(page, key, condition) {
  await page.keyboard.down(key);
  await condition();
  await page.keyboard.up(key);
}

test('the panel says which parts are the reader’s, and a wrong one changes the world', async ({
  page,
}) => {
  await enterHaving(page, {
    'bsp/slide': slideWith('start = { ...start, velocity: [-1, start.velocity[1], 0] };'),
  });
  await expect(page.locator('[data-own-code]')).toContainText('1 of 5 parts are yours');
  await expect(page.locator('[data-author=solved]')).toContainText('The slide move');
  await expect.poll(async () => (await positionOf(page))[0]).toBeLessThan(-1);

  await page.getByRole('button', { name: 'Use none' }).click();
  await expect(page.locator('[data-own-code]')).toContainText('0 of 5');
  await playFor(page, 600);
  const stopped = await positionOf(page);
  await playFor(page, 600);
  expect(await positionOf(page)).toEqual(stopped);
  expect(stopped[0]).toBeLessThan(-1);
});

test('the solutions of all five exercises carry the reader up the stairs', async ({ page }) => {
  const ids = [
    'separating-axes/boxes',
    'terrain/cells',
    'bsp/slide',
    'skeletons/sample',
    'network/interpolate',
  ];
  const solved = {};
  for (const id of ids)
    solved[id] = (await import(`../../src/content/docs/${id}.exercise.ts`)).default.solution;
  await enterHaving(page, solved);
  await walkUntil(page, 'KeyW', () =>
    expect.poll(async () => (await positionOf(page))[1]).toBeGreaterThan(1.5),
  );
  await expect(page.locator('[data-own-code]')).toContainText('5 of 5 parts are yours');
  await expect(page.locator('[data-fault]')).toHaveCount(0);
});

for (const [what, trouble, message] of [
  ['throws', 'throw new Error("Too far");', 'It threw an error on line 3. Error: Too far'],
  ['never returns', 'for (;;);', 'It did not return in time.'],
  ['returns NaN', 'return { ...start, position: [NaN, 0, 0] };', 'something other than a position'],
]) {
  test(`a function that ${what} is switched off, and the walk goes on from where it was`, async ({
    page,
  }) => {
    await enterHaving(page, {
      'bsp/slide': slideWith(`if (start.position[2] < -2) ${trouble}`),
      'network/interpolate': 'const interpolate = (samples) => samples[0];',
    });
    await expect(page.locator('[data-own-code]')).toContainText('2 of 5');
    const start = await positionOf(page);
    await walkUntil(page, 'KeyW', async () => {
      await expect(page.getByRole('alert')).toContainText('Your slideMove was switched off');
      await expect(page.locator('[data-seam=slide] [data-fault]')).toContainText(message);
      expect(distance(await positionOf(page), start)).toBeGreaterThan(1);
      await expect.poll(async () => (await positionOf(page))[2]).toBeLessThan(-3);
    });
    await expect(page.locator('[data-author=solved]')).toContainText('Place a peer');
  });
}

test('code that cannot be read is switched off before the first step', async ({ page }) => {
  await enterHaving(page, { 'terrain/cells': 'function cellsUnderBox( {' });
  await expect(page.getByRole('alert')).toContainText(
    /cellsUnderBox was switched off.*SyntaxError/,
  );
});
