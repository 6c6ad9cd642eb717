// What the figures that draw a whole level have in common.

import { fromQuake, type Level } from 'halfspace/bsp';
import type { Vec3 } from 'halfspace/math';
import { LevelView, type LevelViewOptions } from 'halfspace/three';
import { useContext, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { OrthographicCamera, PerspectiveCamera, Scene, type Camera, type Object3D } from 'three';
import { FrameContext } from '../../../kit/frame-context.ts';
import { drawInto } from '../../../kit/three/renderer.ts';
import { NOMINAL_WIDTH, useSize } from '../../../kit/view.ts';

/** Made when the level changes, and freed when it is done with. */
export function useLevelView(level: Level | undefined, options?: LevelViewOptions) {
  const view = useMemo(
    () => level && new LevelView(level, { filtering: 'smooth', ...options }),
    [level],
  );
  useLayoutEffect(() => () => view?.dispose(), [view]);
  return view;
}

/** The shape of a first-person view, and its angle from side to side in radians. */
const ASPECT = 16 / 10;
const SPAN = Math.PI / 2;

/** A camera at a point of the level. Its heading is in degrees, anticlockwise from the level's +x. */
export function cameraAt(
  eye: Vec3,
  heading: number,
  pitch = 0,
  aspect = ASPECT,
): PerspectiveCamera {
  const upright = (360 / Math.PI) * Math.atan(Math.tan(SPAN / 2) / aspect);
  const camera = new PerspectiveCamera(upright, aspect, 0.1, 200);
  camera.position.fromArray(fromQuake(eye));
  camera.rotation.set((pitch * Math.PI) / 180, ((heading - 90) * Math.PI) / 180, 0, 'YXZ');
  return camera;
}

/** The same camera with a frustum of no planes. With no camera there is no PVS either: nothing is culled. */
export function seeingAllRound(camera: Camera = new OrthographicCamera()): Camera {
  const copy = camera.clone();
  copy.projectionMatrix.elements.fill(0);
  return copy;
}

interface FirstPersonProps {
  view: LevelView | undefined;
  camera: PerspectiveCamera;
  seconds?: number;
  /** Drawn after the level. */
  extra?: Object3D;
}

export function FirstPerson({ view, camera, seconds = 0, extra }: FirstPersonProps) {
  const { fail } = useContext(FrameContext);
  const { ref, width, height } = useSize<HTMLDivElement>([
    NOMINAL_WIDTH,
    NOMINAL_WIDTH / camera.aspect,
  ]);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!view) return;
    try {
      view.update(camera, seconds);
      const scene = new Scene().add(view, ...(extra ? [extra] : []));
      drawInto(canvas.current!, width, height, scene, camera);
    } catch (error) {
      fail(error);
    }
  });
  return (
    <div
      class="stage stage-3d"
      ref={ref}
      style={{ aspectRatio: String(camera.aspect), alignSelf: 'center', cursor: 'auto' }}
      role="img"
      aria-label="The view from the eye"
    >
      <canvas ref={canvas} />
      <svg viewBox={`0 0 ${width} ${height}`} />
    </div>
  );
}
