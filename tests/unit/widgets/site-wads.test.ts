import { readWad } from 'halfspace/bsp';
import { compileMapSync, planToMap, planWad } from 'halfspace/compiler';
import { expect, test } from 'vitest';
import { siteWadsFor } from '~/widgets/compiling/site-wads.ts';
import { SMALL_SCHOOL } from '~/widgets/plan-editor/samples.ts';
import { annexeMap, annexeWad } from '~/world/annexe/index.ts';
import { schoolMap, schoolWad } from '~/world/school/index.ts';

const same = (wads, wanted) => wads.map((wad) => Buffer.compare(wad, wanted));

test('a plan’s own .map compiles with no texture missing', async () => {
  const map = planToMap(SMALL_SCHOOL);
  const { warnings } = compileMapSync(map, { wads: await siteWadsFor(map), light: false });
  expect(warnings).toEqual([]);
});

test('the school and the annexe each get their own textures', async () => {
  expect(same(await siteWadsFor(schoolMap()), schoolWad())).toEqual([0]);
  expect(same(await siteWadsFor(annexeMap()), annexeWad())).toEqual([0]);
});

test('the name is found as an editor rewrites it, and other names are not ours', async () => {
  const wadsOf = (key) => siteWadsFor(`{\r\n"classname" "worldspawn"\r\n"wad" "${key}"\r\n}`);
  const wads = await wadsOf('gfx/base.wad; C:\\Downloads\\Plan (1).WAD;plan.wad');
  expect(wads.map(readWad)).toEqual([readWad(planWad())]);
  expect(await wadsOf('floorplan.wad;school/metal.wad;constructor')).toEqual([]);
});
