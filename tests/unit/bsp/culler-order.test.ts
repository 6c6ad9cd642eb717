import { Culler } from 'halfspace/bsp';
import { boxInFrustum, planeThrough, seededRandom, v3 } from 'halfspace/math';
import { expect, test } from 'vitest';
import { readSchool } from '../../support/built-levels.ts';

test('in either order, a culler that is kept gives just the leaves of the PVS that are in view', () => {
  const level = readSchool();
  const kept = new Culler(level);
  const random = seededRandom(3);
  const anyWay = () => v3.normalize([random() - 0.5, random() - 0.5, random() - 0.5]);
  let drawn = 0;
  // Short steps, so that many end in another leaf with the same PVS.
  for (let x = -400; x < 400; x += 25) {
    const eye = [x, 150, 30];
    const frustum = [anyWay(), anyWay()].map((normal) => planeThrough(eye, normal));
    const { leavesInPvs } = new Culler(level).cull(eye, []);
    const inView = leavesInPvs.filter((leaf) => boxInFrustum(frustum, level.leaves[leaf].bounds));
    for (const nearestFirst of [true, false]) {
      const { leaves } = kept.cull(eye, frustum, { nearestFirst });
      expect(leaves.toSorted().join()).toBe(Uint32Array.from(inView).sort().join());
    }
    drawn += inView.length;
  }
  expect(drawn).toBeGreaterThan(10_000);
});
