import { lightAt, readBsp, writeBsp, writeLit } from 'halfspace/bsp';
import { compileMapSync } from 'halfspace/compiler';
import { expect, test } from 'vitest';
import { block, entity, start, walls, world } from '../../support/maps.ts';

const ROOM = walls([0, 0, 0], [256, 256, 128]);
const FLOOR = [128, 128, 8];
const lamp = (keys = {}) => entity({ classname: 'light', origin: '128 128 112', ...keys });

function lit(extras, keys = {}, brushes = ROOM) {
  const { level } = compileMapSync(world(brushes, keys) + start() + extras);
  return readBsp(writeBsp(level), { lit: writeLit(level) });
}
const redAt = (level, point = FLOOR, seconds = 0) => lightAt(level, point, seconds)[0];

test.each([
  [0, (200 - 112) / 256],
  [1, (200 * 128) / 112 / 256],
  [2, (200 * (128 / 112) ** 2) / 256],
  [3, 200 / 256],
  [5, (200 * (128 / 240) ** 2) / 256],
])('a lamp with delay %i fades by its law', (delay, expected) => {
  expect(Math.abs(redAt(lit(lamp({ light: 200, delay }))) - expected)).toBeLessThan(0.01);
});

test('the minimum light has its colour, and a door may have more', () => {
  const door = entity({ classname: 'func_door', _minlight: 200 }, [block([8, 8, 8], [24, 24, 24])]);
  const level = lit(door, { _minlight: 128, _minlight_color: '1 0.5 0' });
  expect(lightAt(level, FLOOR).map((part) => part.toFixed(1))).toEqual(['0.5', '0.3', '0.0']);
  const at = 3 * level.faces[level.models[1].firstFace].lightOffset;
  expect([...level.lighting.subarray(at, at + 3)]).toEqual([100, 100, 100]);
});

test('a styled lamp has lightmaps of its own, on only the faces that it reaches', () => {
  const level = lit(lamp({ style: 4, light: 100, origin: '128 128 32' }), { _minlight: 64 });
  expect(new Set(level.faces.map((face) => face.styles.join()))).toEqual(new Set(['0', '0,4']));
  expect(redAt(level, FLOOR, 0.1)).toBeCloseTo((64 + 68) / 256, 1);
  expect(redAt(level, FLOOR, 0.3)).toBeCloseTo(64 / 256, 2);
});

test('lamps on one switch share a style, and one that starts off is baked but dark', () => {
  const level = lit(
    lamp({ targetname: 'a', spawnflags: 1 }).repeat(2) + lamp({ targetname: 'b', _color: '0 1 0' }),
  );
  expect(level.entities.slice(2).map(({ style }) => style)).toEqual(['32', '32', '33']);
  expect(level.faces[0].styles).toEqual([0, 32, 33]);
  expect(lightAt(level, FLOOR)).toEqual([0, expect.closeTo(0.73, 1), 0]);
});

test('a thirty-third switch is a warning with its line', () => {
  const lamps = Array.from({ length: 33 }, (_, i) => lamp({ targetname: `s${i}` }));
  const { warnings } = compileMapSync(world(ROOM) + lamps.join(''), { light: false });
  expect(warnings.filter((warning) => /^Line \d+: all 32 styles/.test(warning))).toHaveLength(1);
});

test('of more styles than a face can hold, the faintest become steady and no light is lost', () => {
  const lamps = [10, 50, 20, 40, 30].map((light, i) => lamp({ style: 20 + i, light, delay: 3 }));
  const level = lit(lamps.join(''));
  expect(level.faces[0].styles).toEqual([0, 21, 23, 24]);
  expect(redAt(level)).toBeCloseTo(150 / 256, 1);
});

test('a model casts a shadow, from where it stands, only if it has _shadow', () => {
  const brushes = [
    block([96, 96, 48], [160, 160, 56]),
    block([200, 200, 8], [216, 216, 24], 'origin'),
  ];
  const shelf = (keys) => lit(lamp() + entity({ classname: 'func_wall', ...keys }, brushes));
  expect(redAt(shelf({}))).toBeGreaterThan(0.5);
  const shaded = shelf({ _shadow: 1 });
  expect(redAt(shaded)).toBe(0);
  expect(redAt(shaded, [24, 128, 8])).toBe(redAt(shelf({}), [24, 128, 8]));
});

test('light passes through a fence', () => {
  const grate = entity({ classname: 'func_detail_fence' }, [
    block([0, 0, 48], [256, 256, 56], '{grate'),
  ]);
  expect(redAt(lit(lamp() + grate))).toBe(redAt(lit(lamp())));
});

test('a _surface light shines from its texture, not from where it is', () => {
  const panel = block([200, 200, 40], [232, 232, 48], 'panel');
  const level = lit(lamp({ _surface: 'PANEL', light: 80, origin: '32 32 16' }), {}, [
    ...ROOM,
    panel,
  ]);
  expect(redAt(level, [216, 216, 8])).toBeGreaterThan(0.2);
  expect(redAt(level, [32, 32, 8])).toBe(0);
});

test('a _sun light shines through the sky alone, and does not fade', () => {
  const sun = lamp({ _sun: 1, light: 128, mangle: '0 -90 0' });
  const open = [...ROOM.slice(0, 5), block([-16, -16, 128], [272, 272, 144], 'sky1')];
  expect(redAt(lit(sun, {}, open), [16, 16, 8])).toBeCloseTo(0.5, 2);
  expect(redAt(lit(sun))).toBe(0);
});
