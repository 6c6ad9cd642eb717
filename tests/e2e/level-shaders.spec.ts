import { expect } from '@playwright/test';
import { testWithModule } from '../support/bundled-page.ts';
import { block, clutteredRoom, entity, start, walls, world } from '../support/maps.ts';

declare const subject: typeof import('../support/level-stage.ts');
const test = testWithModule('tests/support/level-stage.ts');
test.describe.configure({ mode: 'default' });

// A palette in which index i is the grey i, but for a few colours.
const [BLACK, RED, GREEN, BLUE, GLOWING, HOLE] = [0, 1, 2, 3, 240, 255];
const PALETTE = Array.from({ length: 768 }, (_, i) => Math.floor(i / 3));
PALETTE.splice(3, 9, 100, 0, 0, 0, 100, 0, 0, 0, 100);
const [red, green, blue] = ['100,0,0', '0,100,0', '0,0,100'];

const ROOM = walls([0, 0, 0], [256, 256, 256]);
const WALL = { name: 'wall', rows: [[BLUE]] };
const FULLY_LIT = { _minlight: 256 };
const AHEAD = { eye: [32, 128, 128], target: [256, 128, 128] };

/** A room whose far wall, which fills the view, has a texture. */
const facing = (name, keys: object = FULLY_LIT) =>
  world([...ROOM, block([128, 0, 0], [256, 256, 256], name)], keys) + start();

const shoot = (page, job) =>
  page.evaluate(
    ([{ options, ...rest }, palette]) =>
      subject.shoot({ ...rest, options: { ...options, palette: Uint8Array.from(palette) } }),
    [job, PALETTE],
  );
const atTimes = (...times) => times.map((seconds) => ({ ...AHEAD, seconds }));
const coloursOf = ({ pixels }) => [...new Set(pixels)].sort();
const shareOf = ({ pixels }, colour) =>
  pixels.filter((pixel) => pixel === colour).length / pixels.length;
const shareChanged = (a, b) =>
  a.pixels.filter((pixel, i) => pixel !== b.pixels[i]).length / a.pixels.length;

test('light scales a texel, unless its colour glows', async ({ page }) => {
  const textures = [WALL, { name: 'sign', rows: [[RED, GLOWING]] }];
  const map = facing('sign', { _minlight: 128 });
  const [shot] = await shoot(page, { map, textures, shots: [AHEAD] });
  expect(coloursOf(shot)).toEqual(['240,240,240', '50,0,0']);
});

test('the stored mip levels are drawn, not averages', async ({ page }) => {
  const textures = [
    WALL,
    { name: 'fine', rows: [Array.from({ length: 32 }, (_, i) => (i % 2 ? GREEN : RED))] },
  ];
  const map = world(
    [...ROOM, block([128, 0, 0], [256, 256, 256], 'fine', '0 0 0 0.2 0.2')],
    FULLY_LIT,
  );
  const [shot] = await shoot(page, { map: map + start(), textures, shots: [AHEAD] });
  expect(coloursOf(shot)).toEqual([red]);
});

test('the sky has two layers that drift at two speeds, infinitely far away', async ({ page }) => {
  const textures = [
    WALL,
    {
      name: 'sky1',
      width: 64,
      rows: [
        [BLACK, GREEN],
        [RED, GREEN],
        [BLACK, BLUE],
        [RED, BLUE],
      ],
    },
  ];
  const moved = { eye: [48, 100, 140], target: [256, 100, 140] };
  const shots = [...atTimes(0, 2, 8, 16), moved];
  const [first, later, nearLap, bothLaps, aside] = await shoot(page, {
    map: facing('sky1'),
    textures,
    shots,
  });
  expect(coloursOf(first)).toEqual(expect.arrayContaining([red, green, blue]));
  expect(shareOf(first, '0,0,0')).toBe(0);
  expect(shareChanged(first, later)).toBeGreaterThan(0.2);
  expect(shareOf(nearLap, red)).toBeCloseTo(shareOf(first, red), 2);
  expect(shareChanged(first, nearLap)).toBeGreaterThan(0.2);
  expect(shareChanged(first, bothLaps)).toBe(0);
  expect(shareChanged(first, aside)).toBeLessThan(0.02);
});

test('a liquid ripples and needs no light, where a wall stands still', async ({ page }) => {
  const rows = [[RED, GREEN]];
  const textures = [WALL, { name: '*water', rows }, { name: 'stripes', rows }];
  const shots = atTimes(0, 1);
  const water = await shoot(page, { map: facing('*water', { _minlight: 2 }), textures, shots });
  expect(coloursOf(water[0])).toEqual([green, red]);
  expect(shareChanged(water[0], water[1])).toBeGreaterThan(0.05);
  const wall = await shoot(page, { map: facing('stripes'), textures, shots });
  expect(shareChanged(wall[0], wall[1])).toBe(0);
});

test('an animated texture shows a frame each fifth of a second', async ({ page }) => {
  const textures = [WALL, { name: '+0sign', rows: [[RED]] }, { name: '+1sign', rows: [[GREEN]] }];
  const shots = await shoot(page, {
    map: facing('+0sign'),
    textures,
    shots: atTimes(0.1, 0.3, 0.5),
  });
  expect(shots.map(coloursOf)).toEqual([[red], [green], [red]]);
});

test('a strobing lamp goes out, and leaves the steady light', async ({ page }) => {
  const lamp = entity({ classname: 'light', origin: '64 128 128', light: 128, delay: 3, style: 4 });
  const map = facing('plain', { _minlight: 128, _anglescale: 0 }) + lamp;
  const textures = [WALL, { name: 'plain', rows: [[100]] }];
  const shots = await shoot(page, { map, textures, shots: atTimes(0.1, 0.3) });
  expect(shots.map(coloursOf)).toEqual([['100,100,100'], ['50,50,50']]);
});

for (const filtering of ['pixelated', 'smooth']) {
  test(`a ${filtering} fence shows what is behind its holes, with no line along its top`, async ({
    page,
  }) => {
    // The face holds the texture exactly once, so its clear top edge wraps round to its filled foot.
    const fence = entity({ classname: 'func_detail_illusionary' }, [
      block([96, 0, 96], [97, 256, 128], '{fence'),
    ]);
    const map = world(ROOM, FULLY_LIT) + fence + start();
    const textures = [WALL, { name: '{fence', rows: [[HOLE], [RED]] }];
    // Small steps move the top edge through a whole row of pixels.
    const shots = [0, 0.1, 0.2, 0.3, 0.4, 0.5].map((lift) => ({
      eye: [32, 128, 120 + lift],
      target: [256, 128, 120 + lift],
    }));
    for (const shot of await shoot(page, { map, textures, options: { filtering }, shots })) {
      expect(coloursOf({ pixels: shot.pixels.slice(0, shot.pixels.length / 2) })).toEqual([blue]);
      expect(shareOf(shot, red)).toBeGreaterThan(0.18);
    }
  });
}

test('a door is drawn, and a trigger is not', async ({ page }) => {
  const slab = (classname, x, name) =>
    entity({ classname }, [block([x, 0, 0], [x + 8, 256, 256], name)]);
  const map =
    world(ROOM, FULLY_LIT) + slab('trigger_once', 64, 'net') + slab('func_door', 96, 'door');
  const textures = [WALL, { name: 'net', rows: [[RED]] }, { name: 'door', rows: [[GREEN]] }];
  const [shot] = await shoot(page, { map: map + start(), textures, shots: [AHEAD] });
  expect(coloursOf(shot)).toEqual([green]);
});

test('the counts are what WebGL is given, with no gap and no vertex sent twice', async ({
  page,
}) => {
  const shots = [16, 300, 500, 740].flatMap((x) =>
    [0, 768].map((towards) => ({ eye: [x, 24, 96], target: [towards, 400, 96] })),
  );
  const results = await shoot(page, { map: clutteredRoom(1).text, textures: [WALL], shots });
  for (const { calls, counts, pixels } of results) {
    expect([calls.drawCalls, calls.triangles]).toEqual([counts.drawCalls, counts.triangles]);
    expect(pixels.filter((pixel) => !pixel.startsWith('0,0,'))).toEqual([]);
  }
  expect(new Set(results.map(({ counts }) => counts.triangles)).size).toBeGreaterThan(4);
  expect(results[0].calls.vertexUploads).toBeGreaterThan(0);
  expect(results.slice(1).map(({ calls }) => calls.vertexUploads)).toEqual(Array(7).fill(0));
});
