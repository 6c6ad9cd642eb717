// The building with a few people strolling in its hall, for a page that wants a living picture.

import type { Level } from 'halfspace/bsp';
import type { Vec2 } from 'halfspace/math';
import { Walkthrough } from 'halfspace/walkthrough';
import type { Person } from './crowd.ts';
import { BUILDING, downloadAvatar, downloadLevel } from './downloads.ts';
import { Stage, type Viewpoint } from './stage.ts';

/** Each stroller's first height, and the round that they make: X and Z, in metres. */
// prettier-ignore
const ROUNDS: { height: number; stops: Vec2[] }[] = [
  { height: 0, stops: [[0.5, 0.5], [2.5, 2.6], [-1, 3], [-2.5, 0]] },
  { height: 0, stops: [[4, 0.5], [1, -1.2], [4.5, -1.5]] },
  { height: 4, stops: [[-2, -4], [4, -4], [-5, -4]] },
  { height: 2.5, stops: [[-6.8, 0.5], [-6.8, -4], [-6.8, 5], [-3, 4.8], [-6.8, 5]] },
];

/** Metres from a stop at which a stroller makes for the next. */
const ARRIVED = 0.6;

/** The part of a full walk at which people stroll. */
const PACE = 0.55;

/** Seconds that have passed by the first frame, so that it finds everyone in mid-stride. */
const HEAD_START = 0.8;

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

function driftingCamera(seconds: number): Viewpoint {
  const sway = Math.sin(seconds / 9);
  return { eye: [4.6 - 1.6 * sway, 2.5, 5.2], yaw: 0.62 - 0.16 * sway, pitch: 0.05 };
}

/**
 * Fills an element, which must have a size, with the live building. The element gains `data-ready`
 * once it is drawn. Without WebGL it is left as it was, and the promise rejects.
 *
 * @returns A function that takes the picture away again.
 */
export async function mountPreview(element: HTMLElement): Promise<() => void> {
  const canvas = document.createElement('canvas');
  canvas.style.cssText = 'display: block; width: 100%; height: 100%';
  canvas.role = 'img';
  canvas.ariaLabel = 'People strolling through the entrance hall of a school';
  const stage = new Stage(canvas);
  const [level, fit] = await Promise.all([downloadLevel(BUILDING), downloadAvatar()]);
  const strollers = ROUNDS.map((round) => new Stroller(level, round));
  stage.showLevel(level, new Walkthrough(level).entities, 'painted');
  stage.showAvatar(fit);
  element.append(canvas);

  let time = 0;
  function draw(seconds: number): void {
    time += seconds;
    const people = strollers.map((stroller, index): Person => ({
      id: index + 1,
      name: '',
      ...stroller.advance(seconds),
    }));
    stage.draw(driftingCamera(time), people, seconds);
  }

  const stillness = matchMedia('(prefers-reduced-motion: reduce)');
  let isSeen = false;
  let request = 0;
  function playOrRest(): void {
    cancelAnimationFrame(request);
    if (!isSeen || stillness.matches) return;
    let last: number | undefined;
    request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      draw(Math.min((now - (last ?? now)) / 1000, 0.25));
      last = now;
    });
  }

  const sight = new IntersectionObserver((entries) => {
    isSeen = entries.at(-1)!.isIntersecting;
    playOrRest();
  });
  const size = new ResizeObserver(() => draw(0));
  draw(HEAD_START);
  element.dataset.ready = '';
  sight.observe(element);
  size.observe(element);
  stillness.addEventListener('change', playOrRest);

  return () => {
    cancelAnimationFrame(request);
    sight.disconnect();
    size.disconnect();
    stillness.removeEventListener('change', playOrRest);
    stage.dispose();
    canvas.remove();
    delete element.dataset.ready;
  };
}
