// People do not climb a stair down its middle. They lean on a wall or a rail, and slide along it.

import { compileMapSync, planToMap } from 'halfspace/compiler';
import { seededRandom, v3 } from 'halfspace/math';
import { Walkthrough } from 'halfspace/walkthrough';
import { expect, test } from 'vitest';

const STEPS = { east: [1, 0], north: [0, 1], west: [-1, 0], south: [0, -1] };
const FOOT = 8;
/** Metres. */
const [SQUARE, STOREY] = [2, 4];

/** A place on the grid, given as squares up the stair and to the left of its lowest square. */
function onGrid(up, along, left) {
  const [x, y] = STEPS[up];
  return [FOOT + along * x - left * y, FOOT + along * y + left * x];
}

/** One stair. Each storey's room has so many free squares to the stair's left and to its right. */
function planWith(up, margins) {
  const storeys = margins.map(([left, right]) => {
    const corners = [onGrid(up, -2, left), onGrid(up, 4, -right)];
    const [[x, toX], [y, toY]] = [0, 1].map((axis) =>
      corners.map((corner) => corner[axis]).sort((a, b) => a - b),
    );
    const room = { x, y, width: toX - x + 1, depth: toY - y + 1, kind: 'library' };
    return { rooms: [room], doors: [], stairs: [], lights: [] };
  });
  storeys[0].stairs.push({ x: FOOT, y: FOOT, up });
  return { storeys };
}

function inWorld(up, along, left, height) {
  const [x, y] = onGrid(up, along, left);
  return [SQUARE * (x + 0.5), height, -SQUARE * (y + 0.5)];
}

/** Where someone is after walking for some seconds as if towards a point, without turning. */
function press(walk, from, towards, run) {
  const [x, , z] = v3.subtract(towards, from);
  walk.teleport({ position: from, yaw: Math.atan2(-x, -z) });
  for (let second = 0; second < 8; second++) walk.advance(1, { forward: 1, run });
  return walk.snapshot.position;
}

const cases = Object.keys(STEPS).flatMap((up) =>
  ['left', 'right'].flatMap((side) =>
    ['wall', 'rail'].flatMap((below) => ['wall', 'rail'].map((above) => [up, side, below, above])),
  ),
);

test.for(cases)(
  'a stair to the %s is taken along its %s side: %s below, %s above',
  { tags: 'slow' },
  (sides) => {
    const [up, side, below, above] = sides;
    const random = seededRandom(cases.indexOf(sides) + 1);
    const sign = side === 'left' ? 1 : -1;
    const margins = [below, above].map((edge) => {
      const pair = [edge === 'wall' ? 0 : 1, Math.floor(2 * random())];
      return side === 'left' ? pair : pair.toReversed();
    });
    const { level } = compileMapSync(planToMap(planWith(up, margins)), { light: false });
    const walk = new Walkthrough(level);

    for (let trial = 0; trial < 6; trial++) {
      const lean = sign * (0.03 + 0.7 * random());
      const run = random() < 0.5;
      // A wall can be followed from well before the stair. A rail begins only at its first step.
      const foot = below === 'wall' ? -1.5 : -0.3;
      const top = press(walk, inWorld(up, foot, 0, 0.6), inWorld(up, foot + 1, lean, 0), run);
      expect(top[1], `up, leaning ${lean}`).toBeCloseTo(STOREY, 1);

      const head = above === 'wall' ? 3.5 : 2.5;
      const start = inWorld(up, head, 0, STOREY + 0.1);
      const bottom = press(walk, start, inWorld(up, head - 1, lean, 0), run);
      expect(bottom[1], `down, leaning ${lean}`).toBeCloseTo(0, 1);
    }
  },
);
