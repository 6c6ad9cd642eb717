import * as fc from 'fast-check';
import type { Plane, Vec2 } from 'halfspace/math';
import { exercise, tidy } from '~/widgets/notebook/exercise/index.ts';
import { stepsToWall } from '~/widgets/figures/start/shadows-and-planes/steps-to-wall.ts';

const wall: Plane<Vec2> = { normal: [-1, 0], distance: -2 };

const starter = `
  import { signedDistance, v2, type Plane, type Vec2 } from 'halfspace/math';

  function stepsToWall(start: Vec2, step: Vec2, wall: Plane<Vec2>) {
    let steps = 0;
    let at = start;
    while (signedDistance(wall, at) !== 0) {
      at = v2.add(at, step);
      steps++;
    }
    return steps;
  }`;

export default exercise({
  title: 'Stop an endless loop',
  name: 'stepsToWall',
  starter,
  hints: [
    'A walker seldom lands exactly on the wall. What is the sign of the distance once they have passed it?',
    'A walker who heads away from the wall, or along it, never arrives. `v2.dot(step, wall.normal)` is how much each step changes the distance.',
  ],
  solution: `
    import { signedDistance, v2, type Plane, type Vec2 } from 'halfspace/math';

    function stepsToWall(start: Vec2, step: Vec2, wall: Plane<Vec2>) {
      if (v2.dot(step, wall.normal) >= 0) return null;
      let steps = 0;
      let at = start;
      while (signedDistance(wall, at) > 0) {
        at = v2.add(at, step);
        steps++;
      }
      return steps;
    }`,
  mistakes: [
    {
      code: starter,
      says: 'The loop waits for a distance of exactly 0. This walker never lands on the wall, so it never ends.',
    },
    {
      swap: ['at) > 0', 'at) !== 0'],
      says: 'The walker steps over the wall without landing on it, so the distance is never exactly 0 and the loop never ends.',
    },
    {
      swap: ['if (v2.dot(step, wall.normal) >= 0) return null;', ''],
      says: 'This walker never gets nearer to the wall, so the loop never ends. Find that out before the loop, and return `null`.',
    },
    {
      swap: ['>= 0', '> 0'],
      says: 'A step that leaves the distance just as it was never arrives either, so the loop still does not end.',
    },
    {
      swap: ['at) > 0', 'at) >= 0'],
      says: 'That is one step too many. A walker who lands exactly on the wall has arrived.',
    },
  ],
  examples: [{ start: [-2, 0] as Vec2, step: [1.5, 0.5] as Vec2, wall }],
  cases: fc.record({
    start: fc.tuple(tidy.number(-3, 1), tidy.number(-1, 1)),
    step: tidy.point(1.5).filter(([x, y]) => x !== 0 || y !== 0),
    wall: fc.constant(wall),
  }),
  reference: stepsToWall,
  call: (stepsToWall, { start, step, wall }) => stepsToWall(start, step, wall),
  figure: { id: 'start/endless-loop-check' },
});
