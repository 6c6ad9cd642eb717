// What the walkthrough shows of itself, and what a person can do in it.

import { expect, test } from '../support/site.ts';
import {
  changedShare,
  enter,
  openXRay,
  pixelsIn,
  playFor,
  say,
  smallScreen,
} from '../support/walk-page.ts';

test.use(smallScreen);

const WHOLE = { x: 0, y: 0, width: 660, height: 380 };
/** Below the skylights, so that the clouds are not in it. */
const STILL = { ...WHOLE, y: 170, height: 210 };

const address = (more = '') => `walk/?room=${test.info().testId.slice(-30)}&name=Red${more}`;

async function joinAs(name, baseURL) {
  const { join, webSocketTransport } = await import('../../dist/net/index.js');
  const transport = webSocketTransport(`${baseURL}relay`);
  return join({ transport, room: test.info().testId.slice(-30), name });
}

test('each switch draws over the scene, says what it drew, and leads to its lesson', async ({
  page,
  baseURL,
  request,
}) => {
  await enter(page, address('&bots=0&open=x-ray'));
  const blue = await joinAs('Blue', baseURL);
  try {
    blue.move({ position: [1, 0, -3], yaw: 0 });
    await expect(page.locator('[data-name-tag]')).toBeVisible();
    const layers = {
      axes: [/gap of \d|just meet/, 0xb561ff],
      contacts: [/[1-9]\d* terrain cells? under its box, and [1-9]\d* contact/, 0x2f8af5],
      pvs: [/have [1-9]\d* portals/, 0x17d46e],
      frozen: [/Only the [1-9][\d,]* faces/, 0xffd21f],
      hulls: [/walls have grown/, 0x2f8af5],
      skeletons: [/bones in 1 skeleton/, 0xffd21f],
      packets: [/[1-9]\d* sent, [1-9]\d* received, 0 lost/, 0xff8714],
    };
    await expect(page.locator('[data-layer]')).toHaveCount(Object.keys(layers).length);
    for (const [name, [caption, ink]] of Object.entries(layers)) {
      const inked = async () =>
        (await pixelsIn(page, WHOLE)).filter((pixel) =>
          [0, 8, 16].every(
            (bit) => Math.abs(((pixel >> bit) & 255) - ((ink >> (16 - bit)) & 255)) < 24,
          ),
        ).length;
      const before = await inked();
      const layer = page.locator(`[data-layer=${name}]`);
      await layer.getByRole('checkbox').check();
      await expect(layer.locator('[data-caption]')).toHaveText(caption);
      if (name === 'frozen') await page.keyboard.press('KeyV');
      await expect.poll(inked, name).toBeGreaterThan(before + 10);
      if (name === 'frozen') await page.keyboard.press('KeyV');
      await layer.getByRole('checkbox').uncheck();
      await expect(await request.get(await layer.getByRole('link').getAttribute('href'))).toBeOK();
      await playFor(page, 600);
    }
    await expect(page.locator('[data-timeline] svg rect').nth(7)).toBeAttached();
  } finally {
    blue.leave();
  }
});

test('a frozen frustum keeps its faces while the view turns', async ({ page }) => {
  await enter(page, address());
  await openXRay(page, 'Freeze the frustum');
  await playFor(page, 500);
  const faces = page.locator('[data-count=faces]');
  const [frozen, before] = [await faces.textContent(), await pixelsIn(page, STILL)];
  await page.keyboard.press('ArrowRight', { delay: 700 });
  await playFor(page, 500);
  expect(changedShare(before, await pixelsIn(page, STILL))).toBeGreaterThan(0.9);
  await expect(faces).toHaveText(frozen);
  await page.getByRole('checkbox', { name: 'Freeze the frustum' }).uncheck();
  await expect(faces).not.toHaveText(frozen);
});

test('between tabs, lines get through the worst conditions once each and in order', async ({
  page,
  context,
}) => {
  await context.route('**/server.json', (route) => route.fulfill({ path: 'public/server.json' }));
  await enter(page, address(), 'tabs');
  const other = await context.newPage();
  await enter(other, address().replace('Red', 'Blue'), 'tabs');
  await expect(page.locator('[data-roster] li')).toHaveText(['Red', 'Blue']);
  await openXRay(page, 'Packets');
  await page.getByLabel('Loss').press('End');
  await page.getByLabel('Delay').fill('100');
  await expect(page.locator('[data-layer=packets] [data-caption]')).toHaveText(/ [1-9]\d* lost/);
  for (const line of ['one', 'two', 'three']) await say(other, line);
  await expect(page.locator('[data-chat] p')).toHaveText(['Blue one', 'Blue two', 'Blue three']);
});

test('a line is shown over its speaker, and bots are labelled and kept off the roster', async ({
  page,
  baseURL,
}) => {
  await enter(page, address());
  await expect(page.locator('[data-bot-tag]').first()).toHaveText(/ · bot$/);
  await expect(page.locator('.walk-bots')).toHaveText('5 bots');
  const blue = await joinAs('Blue', baseURL);
  try {
    blue.move({ position: [1, 0, -4], yaw: 0 });
    await expect(page.locator('[data-roster] li')).toHaveText(['Red', 'Blue']);
    await expect(page.locator('[data-name-tag]')).toBeVisible();
    const bubble = page.locator('.walk-tags > :has([data-name-tag]) [data-bubble]');
    blue.say('<i>Up here</i>');
    await expect(bubble).toHaveText('<i>Up here</i>');
    await expect(bubble).toBeHidden();
  } finally {
    blue.leave();
  }
});

test('the others are told of a wave and of the mallet, and V shows you yourself', async ({
  page,
  baseURL,
}) => {
  const blue = await joinAs('Blue', baseURL);
  try {
    let manner;
    blue.register('walkthrough.manner', (told) => (manner = told));
    await enter(page, address('&bots=0'));
    await page.keyboard.press('KeyQ');
    await page.getByRole('button', { name: 'Mallet' }).click();
    await expect.poll(() => manner).toEqual({ holding: true, waves: 1 });

    await say(page, 'Me');
    await expect(page.locator('[data-bubble]:visible')).toHaveCount(0);
    await page.keyboard.press('KeyV');
    await say(page, 'Me again');
    await expect(page.locator('[data-bubble]:visible')).toHaveText('Me again');
  } finally {
    blue.leave();
  }
});

test('a click locks the pointer, and the mouse then turns the view', async ({ page }) => {
  await enter(page, address());
  const yaw = async () => Number(await page.locator('[data-yaw]').getAttribute('data-yaw'));
  await page.mouse.click(330, 150);
  await page.waitForFunction(() => document.pointerLockElement);
  await playFor(page, 300);
  const before = await yaw();
  await page.dispatchEvent('.walk > canvas', 'pointermove', { movementX: 100 });
  await expect.poll(yaw).toBeCloseTo(before - 0.28);
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => !document.pointerLockElement);
});
