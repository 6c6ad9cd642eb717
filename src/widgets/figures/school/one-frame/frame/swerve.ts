// A quick turn of the head, with the steps in any order, and what comes of it on the screen.

import type { PerspectiveCamera, Scene } from 'three';
import { oneFrame, ORDER, type Step } from './order.ts';
import type { Session } from './session.ts';

/** Radians to the left on each frame: a flick of the mouse, at 30 frames a second. */
export const TURN = 0.5;
const FRAMES = 5;

export interface Swerve {
  /** If the camera has turned since the cull: how far across the picture the old view began. */
  edge: number | undefined;
  /** Faces that the picture should have had, and lacks. */
  missing: number;
}

/** Only the last frame is rendered. With no lag, it looks along `yaw`. */
export function swerve(
  { game, views, devices, steps }: Session,
  order: Step[],
  yaw: number,
  render: (scene: Scene, camera: PerspectiveCamera, missing: number[]) => void,
): Swerve {
  devices.read = () => ({});
  devices.render = () => {};
  game.walk.look(yaw - FRAMES * TURN - game.walk.snapshot.yaw, 0);
  oneFrame(steps, 0, ORDER);

  let picked = new Set<number>();
  const pickedFor = views.camera.clone();
  const watched = {
    ...steps,
    cull() {
      const culled = steps.cull();
      picked = new Set(culled.faces);
      pickedFor.copy(views.camera);
      return culled;
    },
  };
  devices.read = () => ({ look: [TURN, 0] });
  for (let frame = 1; frame < FRAMES; frame++) oneFrame(watched, 0, order);

  const result: Swerve = { edge: undefined, missing: 0 };
  devices.render = (scene, camera) => {
    const missing = [...views.indoors.update(camera).faces].filter((face) => !picked.has(face));
    // Asking what should have been picked has picked it, so the loop's own choice is put back.
    views.indoors.update(pickedFor);
    render(scene, camera, missing);
    const turned = camera.rotation.y - pickedFor.rotation.y;
    const halfWidth = 1 / camera.projectionMatrix.elements[0];
    if (turned > 0) result.edge = (1 - Math.tan(Math.atan(halfWidth) - turned) / halfWidth) / 2;
    result.missing = missing.length;
  };
  oneFrame(watched, 0, order);
  return result;
}
