// Fits a model of any size to the viewer: where to look, how bright its lights are, what it holds.

import {
  createPose,
  localToWorld,
  posedBounds,
  sampleClip,
  worldMatrix,
  type Pose,
} from 'halfspace/animation';
import { aabbOfPoints, m4, v3, type Vec3 } from 'halfspace/math';
import { attachScene, type Scene } from 'halfspace/model';

export interface Framing {
  target: Vec3;
  radius: number;
  floor: number;
}

/** Moments of the first clip that are kept in view. */
const MOMENTS = 6;
/** Lux at which white paint looks white. */
const FULL_LIGHT = 2.8;

function extremesOf(scene: Scene, pose: Pose): Vec3[] {
  const { min, max } = posedBounds(scene, pose);
  const points = min[0] <= max[0] ? [min, max] : localToWorld(pose).map(m4.originOf);
  return points.filter((point) => point.every(Number.isFinite));
}

export function frame(scene: Scene): Framing {
  const [clip] = scene.clips;
  const poses = clip
    ? Array.from({ length: MOMENTS }, (_, at) =>
        sampleClip(clip, (clip.duration * at) / (MOMENTS - 1), createPose(scene)),
      )
    : [createPose(scene)];
  const points = poses.flatMap((pose) => extremesOf(scene, pose));
  const { min, max } = aabbOfPoints(points.length > 0 ? points : [[0, 0, 0]]);
  return {
    target: v3.lerp(min, max, 0.5),
    radius: 0.56 * v3.distance(min, max) || 1,
    floor: min[1],
  };
}

/** Scales all the lights alike, as a camera's exposure would: files range from candles to the sun. */
export function exposed(scene: Scene, { target, radius }: Framing): Scene {
  const pose = createPose(scene);
  let lux = 0;
  for (const { type, node, intensity } of scene.lights) {
    const distance = Math.max(
      v3.distance(m4.originOf(worldMatrix(pose, node)), target),
      radius / 2,
    );
    lux += type === 'directional' ? intensity : intensity / distance ** 2;
  }
  if (!(lux > 0)) return scene;
  return {
    ...scene,
    lights: scene.lights.map((light) => ({
      ...light,
      intensity: (light.intensity * FULL_LIGHT) / lux,
    })),
  };
}

/** Hangs `guest` from a node. The last node of the result is the grip, and `scale` is the grip's. */
export function holding(host: Scene, { radius }: Framing, guest: Scene, node: number) {
  // Files disagree about units, so a guest that would be a speck or a giant is resized.
  const ratio = frame(guest).radius / radius;
  const fit = ratio > 0.05 && ratio < 1.5 ? 1 : 0.3 / ratio;
  const inherited = Math.hypot(...worldMatrix(createPose(host), node).slice(0, 3)) || 1;
  return { scene: attachScene(host, guest, node), scale: fit / inherited };
}

/** The nodes from the roots down, each before its children. */
export function treeOf({ nodes, roots }: Scene): { node: number; depth: number }[] {
  const rows = [];
  const waiting = roots.map((node) => ({ node, depth: 0 })).reverse();
  for (let row = waiting.pop(); row; row = waiting.pop()) {
    rows.push(row);
    for (const node of nodes[row.node].children.toReversed())
      waiting.push({ node, depth: row.depth + 1 });
  }
  return rows;
}
