// The building with a few people strolling in its hall, for a page that wants a living picture.

import { Walkthrough } from 'halfspace/walkthrough';
import type { Person } from './crowd.ts';
import { BUILDING, downloadAvatar, downloadLevel } from './downloads.ts';
import { Stage, type Viewpoint } from './stage.ts';
import { strollersIn } from './strollers.ts';

/** Seconds that have passed by the first frame, so that it finds everyone in mid-stride. */
const HEAD_START = 0.8;

function driftingCamera(seconds: number): Viewpoint {
  const sway = Math.sin(seconds / 9);
  return { eye: [4.6 - 1.6 * sway, 1.9, 5.2], yaw: 0.62 - 0.16 * sway, pitch: 0.04 };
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
  const [{ level }, fit] = await Promise.all([
    downloadLevel(BUILDING, 'painted'),
    downloadAvatar(),
  ]);
  const strollers = strollersIn(level);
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
