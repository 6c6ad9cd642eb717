import {
  contentsAt,
  leafAt,
  readBsp,
  trace,
  visibleLeaves,
  writeBsp,
  writeWad,
} from 'halfspace/bsp';
import { compileMapSync } from 'halfspace/compiler';
import { expect, test } from 'vitest';
import { flatTexture } from '../../support/corridor.ts';
import { block, entity, start, walls, world } from '../../support/maps.ts';

const ROOM = walls([0, 0, 0], [512, 512, 256]);
const MIDDLE = [256, 256, 64];
const cube = (texture) => block([224, 224, 0], [288, 288, 128], texture);
const compiled = (text, options?) => readBsp(writeBsp(compileMapSync(text, options).level));
const withEntity = (keys, ...brushes) => compiled(world(ROOM) + entity(keys, brushes) + start());
const hullsAt = (level, point) => [0, 1, 2].map((hull) => contentsAt(level, point, hull)).join(' ');
const nameOf = (level, face) => level.textures[level.mappings[face.mapping].texture].name;
const drawsBlock = (level) => level.faces.some((face) => nameOf(level, face) !== 'wall');
const clustersOf = (level) =>
  new Set(
    level.leaves
      .slice(1)
      .map((leaf) => leaf.visibilityOffset)
      .filter((at) => at >= 0),
  ).size;

test.each([
  ['func_group', 'brick', 'solid solid solid', true, true],
  ['func_group', 'skip', 'solid solid solid', false, true],
  ['func_group', 'clip', 'empty solid solid', false, false],
  ['func_group', 'hint', 'empty empty empty', false, true],
  ['func_group', 'sky4', 'sky solid solid', true, true],
  ['func_group', '*water', 'water empty empty', true, true],
  ['func_group', '*SLIME1', 'slime empty empty', true, true],
  ['func_group', '*lava1', 'lava empty empty', true, true],
  ['func_detail', 'brick', 'solid solid solid', true, false],
  ['func_detail', '{grate', 'solid solid solid', true, false],
  ['func_detail_wall', 'brick', 'solid solid solid', true, false],
  ['func_detail_fence', 'brick', 'solid solid solid', true, false],
  ['func_detail_illusionary', '{vine', 'empty empty empty', true, false],
])(
  '%s of %s is %s; drawn: %s; divides clusters: %s',
  (classname, texture, hulls, drawn, divides) => {
    const level = withEntity({ classname }, cube(texture));
    expect(hullsAt(level, MIDDLE)).toBe(hulls);
    expect(drawsBlock(level)).toBe(drawn);
    expect(clustersOf(level) > 1).toBe(divides);
    expect(level.models).toHaveLength(1);
  },
);

test('a fence stops a line, yet the floor under it is drawn from beside it', () => {
  const floor = block([224, 224, -16], [288, 288, 0], 'mat');
  const fence = entity({ classname: 'func_detail_fence' }, [cube('{grate')]);
  const level = compiled(world([...ROOM, floor]) + fence + start());
  expect(trace(level, [32, 256, 64], MIDDLE).end[0]).toBeCloseTo(224, 1);
  const { faces } = level.leaves[leafAt(level, [223, 256, 64])];
  expect(faces.map((face) => nameOf(level, level.faces[face]))).toContain('mat');
});

test('weed that stands in water is drawn', () => {
  const pool = block([0, 0, 0], [512, 512, 200], '*water');
  const weed = entity({ classname: 'func_detail_illusionary' }, [cube('{weed')]);
  const level = compiled(world([...ROOM, pool]) + weed + start());
  expect(level.faces.filter((face) => nameOf(level, face) === '{weed')).toHaveLength(5);
  expect(contentsAt(level, MIDDLE)).toBe('water');
});

test('an origin brush becomes the origin of its model, and is not drawn', () => {
  const pivot = block([216, 216, 56], [232, 232, 72], 'origin');
  const level = withEntity({ classname: 'func_rotating' }, cube('brick'), pivot);
  expect(level.entities[1].origin).toBe('224 224 64');
  expect(level.models[1]).toMatchObject({
    faceCount: 6,
    bounds: { min: [0, 0, -64], max: [64, 64, 64] },
  });
});

test('space behind a clip brush is filled in the hulls, unless someone starts there', () => {
  const text = world([...ROOM, block([240, 0, 0], [256, 512, 256], 'clip')]) + start('64 64 64');
  expect(hullsAt(compiled(text), [400, 256, 100])).toBe('empty solid solid');
  expect(hullsAt(compiled(text + start('400 64 24')), [400, 256, 100])).toBe('empty empty empty');
  expect(contentsAt(compiled(text + start('400 64 2')), [400, 256, 100], 1)).toBe('empty');
});

test('a hint brush lets the PVS cull more', () => {
  const bend = world([...ROOM, block([0, 128, 0], [384, 384, 256])]) + start();
  const hint = entity({ classname: 'func_group' }, [block([-8, -8, -8], [128, 136, 264], 'hint')]);
  const level = compiled(bend + hint);
  expect(visibleLeaves(level, leafAt(level, [32, 32, 32]))).not.toContain(
    leafAt(level, [32, 480, 32]),
  );
  expect(clustersOf(level)).toBeGreaterThan(clustersOf(compiled(bend)));
});

test('a texture is found in any case, and a missing one is a warning and a placeholder', () => {
  const wads = [writeWad([flatTexture('WALL', 40)])];
  const text = world([...ROOM, cube('Lost')], { wad: 'C:\\Users\\me\\quake.wad' }) + start();
  const { level, warnings } = compileMapSync(text, { wads });
  expect(warnings).toEqual([expect.stringContaining('lost')]);
  expect(level.textures[0].mips[0][0]).toBe(40);
  expect(new Set(level.textures[1].mips[0]).size).toBe(2);
});

test('Valve 220 axes give the level that the Standard format does', () => {
  const axesOf = [
    '[ 0 1 0 8 ] [ 0 0 -1 4 ]',
    '[ 1 0 0 8 ] [ 0 0 -1 4 ]',
    '[ 1 0 0 8 ] [ 0 -1 0 4 ]',
  ];
  const standard = world(walls([0, 0, 0], [512, 512, 256], 'wall', '8 4 0 2 0.5')) + start();
  let side = 0;
  const valve = standard.replaceAll('wall 8 4', () => `wall ${axesOf[(side++ % 6) >> 1]}`);
  expect(compiled(valve)).toEqual(compiled(standard));
});

test('a level that lies beyond the reach of 16-bit boxes is saved as BSP2', () => {
  const level = compiled(world(walls([40_000, 0, 0], [40_256, 256, 128])) + start('40032 32 32'));
  expect(level.format).toBe('bsp2');
  expect(hullsAt(level, [40_128, 128, 40])).toBe('empty empty empty');
  expect(hullsAt(level, [40_008, 128, 40])).toBe('empty solid solid');
});
