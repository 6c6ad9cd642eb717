import type { Level } from 'halfspace/bsp';
import type { Vec2 } from 'halfspace/math';
import { Walkthrough } from 'halfspace/walkthrough';

/** Each stroller's first height, and the round that they make: X and Z, in metres. */
// prettier-ignore
const ROUNDS: { height: number; stops: Vec2[] }[] = [
  { height: 0, stops: [[0.5, 0.5], [0.6, 2], [-1.5, 3], [-2.5, 0]] },
  { height: 0, stops: [[3.8, 0], [1, -1.2], [4.5, -1.5]] },
  { height: 4, stops: [[-2, -4], [4, -4], [-5, -4]] },
  { height: 2.5, stops: [[-6.8, 0.5], [-6.8, -4], [-6.8, 5], [-3, 4.8], [-6.8, 5]] },
];

/** Metres from a stop at which a stroller makes for the next. */
const ARRIVED = 0.6;

/** The part of a full walk at which people stroll. */
const PACE = 0.55;

/** Seconds. The longest that a stroller goes without steering. */
const STEERING_INTERVAL = 1 / 30;

/** A player whose keys are pressed by a script. */
class Stroller {
  readonly #walk: Walkthrough;
  readonly #stops: Vec2[];
  #next = 1;

  constructor(level: Level, { height, stops }: (typeof ROUNDS)[number]) {
    const [[x, z], [nextX, nextZ]] = stops;
    this.#stops = stops;
    this.#walk = new Walkthrough(level);
    this.#walk.teleport({ position: [x, height + 0.1, z], yaw: Math.atan2(x - nextX, z - nextZ) });
  }

  advance(seconds: number) {
    for (let left = seconds; left > 0; left -= STEERING_INTERVAL) {
      const { position, yaw } = this.#walk.snapshot;
      const [x, z] = this.#stops[this.#next % this.#stops.length];
      if (Math.hypot(x - position[0], z - position[2]) < ARRIVED) this.#next++;
      const away = Math.atan2(position[0] - x, position[2] - z) - yaw;
      const turn = 3 * Math.atan2(Math.sin(away), Math.cos(away));
      const forward = PACE * Math.max(0, Math.cos(away));
      this.#walk.advance(Math.min(left, STEERING_INTERVAL), { forward, turn });
    }
    return this.#walk.snapshot;
  }
}

/** People who go round and round the hall of the default building. */
export function strollersIn(building: Level): Stroller[] {
  return ROUNDS.map((round) => new Stroller(building, round));
}
