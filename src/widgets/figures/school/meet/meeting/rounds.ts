// One bot's round of the ground floor, and the clocks by which two machines place it.

import { fromQuake, toQuake, type Level } from 'halfspace/bsp';
import { sliceLevel } from 'halfspace/compiler';
import { aabbOfPoints, type Vec2, type Vec3 } from 'halfspace/math';
import { Simulation } from 'halfspace/net';
import { Game, routesOf } from 'halfspace/walkthrough';
import { arrive } from '../../shared/live/link.ts';

/** Metres: how high the walls are cut, which is under the windows, and how far round the route. */
const CUT = 0.3;
const MARGIN: Vec2 = [10, 3];

export function roundOf(level: Level) {
  const routes = routesOf(level);
  const number = routes.findIndex((corners) => corners.every(([, y]) => y < 1));
  const route = routes[number];
  const { min, max } = aabbOfPoints(route);
  const [west, east] = [min[0] - MARGIN[0], max[0] + MARGIN[0]];
  const [north, south] = [min[2] - MARGIN[1], max[2] + MARGIN[1]];
  const area: Vec3[] = [
    [west, CUT, north],
    [east, CUT, north],
    [east, CUT, south],
    [west, CUT, south],
  ];
  const walls = sliceLevel(level, area.map(toQuake))
    .filter(({ contents }) => contents === 'solid')
    .map(({ corners }) => corners.map(fromQuake));

  const game = new Game(level);
  const botAt = (time: number) =>
    game.advance(0, { news: { time, people: [], props: [] } }).figures[1 + number];
  return { route, walls, botAt };
}

/** Seconds by which Ben is ahead of Ada: by their own clocks, and by the room's as each has it. */
export async function clockGaps(fast: number) {
  const network = new Simulation({ topology: 'relay', tcp: true, delay: 0.05, jitter: 0.01 });
  const ada = await arrive(network, 'Ada');
  network.run(2);
  const ben = await arrive(network, 'Ben', fast);
  network.run(2);
  return {
    own: ben.clock.now() - ada.clock.now(),
    shared: ben.link.listen().time - ada.link.listen().time,
  };
}
