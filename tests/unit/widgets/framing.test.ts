import { fromQuake } from 'halfspace/bsp';
import { compileMapSync } from 'halfspace/compiler';
import { v3 } from 'halfspace/math';
import { expect, test } from 'vitest';
import { framingAround, framingOf } from '~/widgets/figures/bsp/shared/framing.ts';
import { pullApart, takeApart } from '~/widgets/figures/bsp/inside-a-quake-level/take-apart.ts';
import { orbitCamera } from '~/widgets/kit/three/orbit-camera.ts';
import { block, start, walls, world } from '../../support/maps.ts';

/** How far from the middle of a phone's stage the points reach, from any side. The edge is 1. */
function reachOf(points, framing) {
  const [width, height] = [341, 298];
  const orbits = [0, 1, 2, 3, 4, 5].flatMap((yaw) =>
    [0, 0.55, 1.5].map((pitch) => ({ yaw, pitch })),
  );
  const reaches = orbits.flatMap((orbit) => {
    const { view } = orbitCamera(orbit, { ...framing, flat: false }, width, height);
    return points
      .map((point) => view.toScreen(fromQuake(point)))
      .flatMap(([x, y]) => [Math.abs((2 * x) / width - 1), Math.abs((2 * y) / height - 1)]);
  });
  return Math.max(...reaches);
}

/** A shaft with a ledge every so often, which cuts it into leaves. */
function tower(height) {
  const ledges = [1, 2, 3].map((at) =>
    block([0, 0, (at * height) / 4], [128, 256, (at * height) / 4 + 16]),
  );
  const map = world([...walls([0, 0, 0], [256, 256, height]), ...ledges]) + start();
  return compileMapSync(map, { light: false }).level;
}

test.each([256, 3072])(
  'a level %d units tall fills its stage and stays on it, as it comes apart',
  (height) => {
    const pieces = takeApart(tower(height));
    const { models, faces, vertices } = pieces.level;
    for (const amount of [0, 0.5, 1]) {
      const framing = framingAround(pullApart(pieces, amount));
      const points = pieces.parts.flatMap(({ model, origin }) =>
        faces
          .slice(models[model].firstFace, models[model].firstFace + models[model].faceCount)
          .flatMap((face) => face.vertices.map((at) => v3.add(vertices[at], origin))),
      );
      expect(reachOf(points, framing)).toBeLessThanOrEqual(1);
      expect(reachOf(points, framing)).toBeGreaterThan(0.8);
    }
  },
);

test('the way out of a leak stays on the stage, however far it leads', () => {
  const leak = [
    [32, 32, 32],
    [-900, 32, 32],
  ];
  expect(reachOf(leak, framingOf(tower(256), leak))).toBeLessThanOrEqual(1);
});
