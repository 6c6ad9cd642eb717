import { corpus, corpusPath } from '../support/corpus.ts';
import { expect, startSite, test } from '../support/site.ts';
import { entity, room } from '../unit/walkthrough/levels.ts';
import {
  changedShare,
  distance,
  drop,
  enter,
  expectToStandStill,
  fileOf,
  joinFromNode,
  pixelsIn,
  playFor,
  positionOf,
  say,
  smallScreen,
} from '../support/walk-page.ts';

const AVATAR = corpus
  ? corpusPath('models/khronos/Fox/glTF-Binary/Fox.glb')
  : 'public/generated/avatar.glb';

/** Two people in separate browser contexts. Red comes first, and Blue starts in Red's view. */
async function meet(browser, url, room, names = ['Red', 'Blue']) {
  const pages = [];
  for (const name of names) {
    const page = await (await browser.newContext(smallScreen)).newPage();
    await enter(page, `${url}walk/?${new URLSearchParams({ room, name, bots: 0 })}`);
    pages.push(page);
  }
  return pages;
}

test.use(smallScreen);
test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));

/** The part of the picture just below a name tag, where its owner is drawn. */
async function boxUnder(tag) {
  const { x, y, width, height } = await tag.boundingBox();
  return {
    x: Math.round(x + width / 2 - 12),
    y: Math.round(y + height + 8),
    width: 24,
    height: 40,
  };
}

test('one person walks and talks, and the other sees the avatar move and reads the line', async ({
  browser,
}) => {
  const site = await startSite(corpus ? ['--level', corpusPath('quake/bsp/start.bsp')] : []);
  try {
    const [red, blue] = await meet(browser, site.url, 'spine', ['Red', 'Blue']);
    await expect(red.locator('[data-level]')).toHaveText(corpus ? 'start.bsp' : 'Halfspace School');
    await expect(red.locator('[data-roster] li')).toHaveText(['Red', 'Blue']);
    await expect(blue.locator('[data-roster] li')).toHaveText(['Blue', 'Red']);

    const tag = red.locator('[data-name-tag]');
    await expect(tag).toBeVisible();
    await expect(tag).toHaveText('Blue');
    const box = await boxUnder(tag);
    const withPerson = await pixelsIn(red, box);

    await drop(blue, fileOf(AVATAR));
    await expect(blue.locator('[data-notice=news]')).toContainText('You now look like');
    if (corpus) {
      // A fox is not as tall as a person, so the tag comes down when it has arrived.
      await expect.poll(async () => (await boxUnder(tag)).y).toBeGreaterThan(box.y + 10);
      expect(changedShare(withPerson, await pixelsIn(red, box))).toBeGreaterThan(0.3);
    }
    const avatarBox = await boxUnder(tag);

    // Nobody is going anywhere, so what changes under the tag is the avatar's animation.
    const onePose = await pixelsIn(red, avatarBox);
    const sincePose = async () => changedShare(onePose, await pixelsIn(red, avatarBox));
    await expect.poll(sincePose).toBeGreaterThan(0.1);

    const start = await positionOf(blue);
    await blue.keyboard.down('KeyD');
    await expect.poll(async () => distance(await positionOf(blue), start)).toBeGreaterThan(1.2);
    await blue.keyboard.up('KeyD');
    await expectToStandStill(blue);

    // The avatar has left that part of the picture, which is now still.
    expect(await sincePose()).toBeGreaterThan(0.2);
    await expect
      .poll(async () => {
        const before = await pixelsIn(red, avatarBox);
        await playFor(red, 400);
        return changedShare(before, await pixelsIn(red, avatarBox));
      })
      .toBe(0);

    // It is drawn there again when Blue comes back.
    const deserted = await pixelsIn(red, avatarBox);
    await blue.keyboard.press('KeyR');
    await expect(tag).toBeVisible();
    await expect.poll(() => boxUnder(tag)).toEqual(avatarBox);
    expect(changedShare(deserted, await pixelsIn(red, avatarBox))).toBeGreaterThan(0.2);

    await say(blue, 'Hello from over here');
    await expect(red.locator('[data-chat] p')).toHaveText(['Blue Hello from over here']);
  } finally {
    await site.close();
  }
});

test('names and lines stay text, a composed line goes once, and a new name is seen', async ({
  browser,
  baseURL,
}) => {
  const [red, blue] = await meet(browser, baseURL, 'text', ['Red', '<b>Blue</b>']);
  await expect(red.locator('[data-roster] li')).toHaveText(['Red', '<b>Blue</b>']);
  await expect(red.locator('[data-name-tag]')).toHaveText('<b>Blue</b>');

  const field = blue.getByLabel('Say something');
  await field.fill('<img src=x> 你好');
  await field.dispatchEvent('keydown', { key: 'Enter', code: 'Enter', isComposing: true });
  await expect(field).toHaveValue('<img src=x> 你好');
  await field.press('Enter');
  await expect(red.locator('[data-chat] p')).toHaveText(['<b>Blue</b> <img src=x> 你好']);

  await blue.getByRole('button', { name: 'Change your name' }).click();
  await blue.getByLabel('Your name').fill('Green');
  await blue.keyboard.press('Enter');
  await expect(red.locator('[data-roster] li')).toHaveText(['Red', 'Green']);

  await blue.close();
  await expect(red.locator('[data-roster] li')).toHaveText(['Red']);
  await expect(red.locator('[data-name-tag]')).toHaveCount(0);
});

test('a dropped map is compiled, and reaches those in the room and those who come later', async ({
  browser,
  baseURL,
}) => {
  const [red, blue] = await meet(browser, baseURL, 'map');
  const start = entity({ classname: 'info_player_start', origin: '0 0 25' });
  const text = `// A bare room\n${entity({ classname: 'worldspawn' }, room)}\n${start}`;
  await drop(red, { name: 'bare.map', buffer: Buffer.from(text) });
  await expect(blue.locator('[data-level]')).toHaveText('bare.map');
  await red.close();

  const [green] = await meet(browser, baseURL, 'map', ['Green']);
  await expect(green.locator('[data-level]')).toHaveText('bare.map');
  const faces = async (page) => (await page.textContent('[data-count=faces]')).split(' of ')[1];
  await expect.poll(async () => (await faces(green)) === (await faces(blue))).toBe(true);
});

test('a name tag does not show through a wall', async ({ page, baseURL }) => {
  await enter(page, 'walk/?room=wall&name=Red');
  const blue = await joinFromNode(baseURL, 'wall', 'Blue');
  try {
    const tag = page.locator('[data-name-tag]');
    blue.move({ position: [1, 0, -4], yaw: 0 });
    await expect(tag).toBeVisible();
    // Straight ahead too, but behind the staircase.
    blue.move({ position: [0, 0, -21], yaw: 0 });
    await expect(tag).toBeHidden();
    await expect(tag).toHaveCount(1);
  } finally {
    blue.leave();
  }
});
