import { readFileSync } from 'node:fs';
import { expect, startSite, test } from '../support/site.ts';
import {
  distance,
  drop,
  enter,
  expectToStandStill,
  fileOf,
  playFor,
  positionOf,
  say,
  smallScreen,
} from '../support/walk-page.ts';

const BUILDING = 'public/generated/building.bsp';
const AVATAR = 'public/generated/avatar.glb';

test.use(smallScreen);

const alone = (page) => enter(page, `walk/?room=${test.info().testId.slice(-30)}&name=Red`);
const made = (name, contents) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });

async function expectToMoveFrom(page, start) {
  await expect.poll(async () => distance(await positionOf(page), start)).toBeGreaterThan(0.3);
}

test('an arrow key walks until the window loses focus, and typing never walks', async ({
  page,
}) => {
  await alone(page);
  const start = await positionOf(page);
  await say(page, 'wwww ddd f');
  await expect(page.locator('[data-chat] p')).toHaveText(['Red wwww ddd f']);
  await playFor(page, 300);
  expect(await positionOf(page)).toEqual(start);
  await expect(page.locator('[data-flying]')).toHaveCount(0);

  // In flight no wall can stop the walk, so only the release can.
  await page.keyboard.press('KeyF');
  await page.keyboard.down('ArrowUp');
  await expectToMoveFrom(page, start);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectToStandStill(page);
});

test('the counts follow the view as a key or a drag turns it', async ({ page }) => {
  await alone(page);
  const faces = page.locator('[data-count=faces]');
  await expect(faces).toHaveText(/^[1-9][\d,]* of [\d,]+$/);
  const ahead = await faces.textContent();
  await page.mouse.move(200, 150);
  await page.mouse.down();
  await page.mouse.move(400, 150);
  await page.mouse.up();
  await expect(faces).not.toHaveText(ahead);
  const dragged = await faces.textContent();
  await page.keyboard.down('ArrowRight');
  await expect(faces).not.toHaveText(dragged);
});

test('a bad file gets a message that names the cause, and the level stays', async ({ page }) => {
  await alone(page);
  const faces = await page.locator('[data-count=faces]').textContent();
  const cases = [
    [made('photo.glb', [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10]), /photo.glb.*PNG image/],
    [made('notes.txt', 'Buy milk'), /notes.txt.*not a glTF.* model.*Nor is it a level/],
    [made('empty.bsp', ''), /empty.bsp.*empty/],
    [made('arena.bsp', 'IBSP.\0\0\0'.padEnd(200, '\0')), /arena.bsp.*Quake III/],
    [made('half.bsp', readFileSync(BUILDING).subarray(0, 9000)), /half.bsp.*(cut|short|trunc|end)/],
    [made('half.glb', readFileSync(AVATAR).subarray(0, 9000)), /half.glb.*(cut|short|trunc|end)/],
    [fileOf('public/generated/building.lit'), /together with its .bsp/],
    [made('home.txt', 'halfspace-plan 1\n'), /home.txt: .*floor plan.*Go to the plan editor/],
  ];
  for (const [file, message] of cases) {
    await drop(page, file);
    await expect(page.getByRole('alert')).toHaveText(message);
  }
  await expect(page.locator('[data-level]')).toHaveText('Halfspace School');
  await expect(page.locator('[data-count=faces]')).toHaveText(faces);
});

test(
  'picked and dropped files are known by content, and what they replace is freed',
  { tag: '@slow' },
  async ({ page }) => {
    await page.addInitScript(() => {
      const { prototype } = WebGL2RenderingContext;
      const { createTexture, deleteTexture } = prototype;
      const live = (window.liveTextures = new Set());
      prototype.createTexture = function () {
        const texture = createTexture.call(this);
        live.add(texture);
        return texture;
      };
      prototype.deleteTexture = function (texture) {
        live.delete(texture);
        deleteTexture.call(this, texture);
      };
    });
    await alone(page);
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Open…' }).click();
    await (await chooser).setFiles([fileOf(BUILDING, 'picked.glb'), fileOf(AVATAR, 'person.bsp')]);
    await expect(page.locator('[data-level]')).toHaveText('picked.glb');
    await expect(page.locator('[data-notice=news]')).toContainText('look like person.bsp');
    await playFor(page, 100);
    const textures = await page.evaluate(() => window.liveTextures.size);

    await drop(page, made('dropped.lit', 'QLIT\x01\0\0\0abc'), fileOf(BUILDING, 'dropped.bsp'));
    await expect(page.locator('[data-level]')).toHaveText('dropped.bsp');
    await expect(page.locator('[data-notice=news] .walk-detail')).toContainText('.lit');
    await playFor(page, 100);
    expect(await page.evaluate(() => window.liveTextures.size)).toBe(textures);
  },
);

test('the level of halfspace serve --level is opened, and a lost relay is reported', async ({
  page,
}) => {
  const site = await startSite(['--level', BUILDING]);
  try {
    await enter(page, `${site.url}walk/`);
    await expect(page.locator('[data-level]')).toHaveText('building.bsp');
  } finally {
    await site.close();
  }
  await expect(page.locator('[data-connection]')).toContainText('Connection lost');
});

test(
  'on a static host, tabs meet, talk and part with no relay',
  { tag: '@slow' },
  async ({ page, context }) => {
    await context.route('**/server.json', (route) => route.fulfill({ path: 'public/server.json' }));
    await enter(page, 'walk/?name=Red', 'tabs');
    await expect(page.locator('[data-connection]')).toHaveText('No relay: other tabs only');
    const other = await context.newPage();
    await enter(other, 'walk/?name=Blue', 'tabs');
    await expect(page.locator('[data-roster] li')).toHaveText(['Red', 'Blue']);
    await expect(other.locator('[data-roster] li')).toHaveText(['Blue', 'Red']);
    await say(other, 'No server here');
    await expect(page.getByText('No server here').first()).toBeVisible();
    await other.goto('about:blank');
    await expect(page.locator('[data-roster] li')).toHaveText(['Red']);
  },
);

test('without WebGL the page explains itself', async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto('walk/');
  await expect(page.getByText('It needs WebGL 2')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Back to the course' })).toBeVisible();
});
