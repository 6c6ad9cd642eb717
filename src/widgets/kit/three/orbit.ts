import { clamp, v2, type Vec2, type Vec3 } from 'halfspace/math';
import { useRef } from 'preact/hooks';
import { OrthographicCamera, PerspectiveCamera, Plane, Ray, Vector3, type Camera } from 'three';
import { requireFinite, type View } from '../view.ts';

/** Where the camera stands about its target. At yaw 0 it is on +z; pitch raises it. */
export interface Orbit {
  yaw: number;
  pitch: number;
  zoom?: number;
}

export interface Framing {
  target: Vec3;
  /** A ball of this radius about the target fits the stage. */
  radius: number;
  /** No perspective, so that parallel lines stay parallel and a gap can be sighted along. */
  flat: boolean;
}

/** In radii. A long lens keeps shapes close to their true proportions. */
const EYE_DISTANCE = 5;
const HIGHEST_PITCH = Math.PI / 2 - 0.001;
const RADIANS_PER_PIXEL = 0.008;

export function orbitCamera(
  { yaw, pitch, zoom = 1 }: Orbit,
  framing: Framing,
  width: number,
  height: number,
) {
  const { target, radius, flat } = framing;
  const scale = (zoom * Math.min(width, height)) / (2 * radius);
  const [right, top] = [width / 2 / scale, height / 2 / scale];
  const distance = EYE_DISTANCE * radius;
  const [near, far] = [distance / 20, distance * 4];
  const camera = flat
    ? new OrthographicCamera(-right, right, top, -top, near, far)
    : new PerspectiveCamera((Math.atan(top / distance) * 360) / Math.PI, width / height, near, far);
  const centre = new Vector3(...target);
  camera.position.setFromSphericalCoords(distance, Math.PI / 2 - pitch, yaw).add(centre);
  camera.lookAt(centre);
  camera.updateMatrixWorld();
  return { camera, view: viewThrough(camera, width, height, scale) };
}

function viewThrough(camera: Camera, width: number, height: number, scale: number): View {
  return {
    width,
    height,
    scale,
    toScreen(point) {
      requireFinite(point);
      const { x, y } = new Vector3(...point).project(camera);
      return [((x + 1) * width) / 2, ((1 - y) * height) / 2];
    },
    toWorld([x, y], near, normal) {
      const atDepth = (z: number) =>
        new Vector3((2 * x) / width - 1, 1 - (2 * y) / height, z).unproject(camera);
      const ray = new Ray(atDepth(-1)).lookAt(atDepth(1));
      const facing = normal ? new Vector3(...normal) : camera.getWorldDirection(new Vector3());
      // Seen edge on, a plane would send the point to the horizon.
      if (Math.abs(facing.dot(ray.direction)) < 0.05) return [...near];
      const plane = new Plane().setFromNormalAndCoplanarPoint(facing, new Vector3(...near));
      return ray.intersectPlane(plane, new Vector3())?.toArray() ?? [...near];
    },
  };
}

const KEY_TURNS: Record<string, Vec2> = {
  ArrowLeft: [-12, 0],
  ArrowRight: [12, 0],
  ArrowUp: [0, -12],
  ArrowDown: [0, 12],
};
const KEY_ZOOMS: Record<string, number> = { '+': 1.15, '=': 1.15, '-': 1 / 1.15 };

/** Listeners that turn an orbit by drag and arrow keys, and zoom it once the stage has the focus. */
export function useOrbiting(orbit: Orbit, onChange: (orbit: Orbit) => void) {
  const last = useRef<Vec2 | undefined>(undefined);
  const turn = ([right, down]: Vec2) =>
    onChange({
      ...orbit,
      yaw: orbit.yaw - right * RADIANS_PER_PIXEL,
      pitch: Math.max(
        -HIGHEST_PITCH,
        Math.min(HIGHEST_PITCH, orbit.pitch + down * RADIANS_PER_PIXEL),
      ),
    });
  const zoomBy = (factor: number) =>
    onChange({ ...orbit, zoom: clamp((orbit.zoom ?? 1) * factor, 0.5, 4) });

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      last.current = [event.clientX, event.clientY];
    },
    onPointerMove({ clientX, clientY, isPrimary }: PointerEvent) {
      if (!last.current || !isPrimary) return;
      turn(v2.subtract([clientX, clientY], last.current));
      last.current = [clientX, clientY];
    },
    onLostPointerCapture({ target, currentTarget }: PointerEvent) {
      if (target === currentTarget) last.current = undefined;
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey) return;
      if (event.key in KEY_TURNS) turn(KEY_TURNS[event.key]);
      else if (event.key in KEY_ZOOMS) zoomBy(KEY_ZOOMS[event.key]);
      else return;
      event.preventDefault();
    },
    onWheel(event: WheelEvent) {
      // Until the reader clicks, the wheel belongs to the page.
      if (document.activeElement !== event.currentTarget) return;
      event.preventDefault();
      zoomBy(Math.exp(-event.deltaY / 600));
    },
  };
}
