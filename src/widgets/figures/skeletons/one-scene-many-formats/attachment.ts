// Hangs one model from another so that it can be seen, whatever the size and shape of the two.

import { createPose, matchJoints, sampleClip, worldMatrix, type Pose } from 'halfspace/animation';
import { aabbOfPoints, m4, v3, type Transform, type Vec3 } from 'halfspace/math';
import { attachScene, type Scene } from 'halfspace/model';
import { Quaternion, Vector3 } from 'three';
import { depthsOf, probesOf, triangulated } from './cover.ts';
import { extremesOf, ORBIT } from './staging.ts';

/** A guest between these shares of its host's size may be meant so, be it a ring or a horse. */
const [LEAST_SHARE, MOST_SHARE] = [0.05, 1.5];
/** The share that any other guest is given. */
const USUAL_SHARE = 0.35;

const TO_THE_EYE = new Vector3()
  .setFromSphericalCoords(1, Math.PI / 2 - ORBIT.pitch, ORBIT.yaw)
  .toArray();
/** Towards the reader, so that nothing is in front, but up and aside, so that its length shows. */
const ON_SHOW = v3.normalize(v3.add(TO_THE_EYE, [-1, 0.8, 0.5]));

/** Where a guest goes if no node is chosen: a hand, if there is one. */
export function usualNode(host: Scene): number {
  const joints = matchJoints(host, host);
  const playing = (wanted: string) => joints.find(({ role }) => role === wanted)?.target;
  return playing('rightHand') ?? playing('leftHand') ?? host.roots[0] ?? 0;
}

/** The pose in which the viewer first shows a model. A clip may scale it far from its rest. */
function openingPose(scene: Scene): Pose {
  const pose = createPose(scene);
  return scene.clips.length > 0 ? sampleClip(scene.clips[0], 0, pose) : pose;
}

function sizeOf(scene: Scene, pose: Pose): number {
  const { min, max } = aabbOfPoints(extremesOf(scene, pose));
  const size = v3.distance(min, max);
  return size > 0 && Number.isFinite(size) ? size : 1;
}

/** Not all, since a hat has its lining inside the head and must stay where it was put. */
const areMostCovered = (depths: number[]) =>
  depths.filter((depth) => depth > 0).length > 0.6 * depths.length;

/**
 * Hangs `guest` from a node. The last node of the result is the grip, and `scale` is the grip's.
 *
 * 1. Files disagree about units, so a guest that was not made for this host is resized.
 * 2. Such a guest is also turned to the front, if the host would hide it.
 * 3. If it is hidden still, or any guest is buried in the host, it slides out, the way that it points.
 *
 * @param isForeign - Known not to have been made for this host, whatever its size.
 */
export function holding(host: Scene, guest: Scene, node: number, isForeign = false) {
  const solid = triangulated(host);
  const pose = openingPose(solid);
  const share = sizeOf(guest, createPose(guest)) / sizeOf(solid, pose);
  const isAsMade = !isForeign && share > LEAST_SHARE && share < MOST_SHARE;
  const fit = isAsMade ? 1 : USUAL_SHARE / share;

  // The grip undoes the scale that the node would pass on, which may differ from axis to axis.
  const worldFromNode = worldMatrix(pose, node);
  const axes = [0, 4, 8].map((at) => worldFromNode.slice(at, at + 3) as Vec3);
  const scale = axes.map((axis) => fit / (v3.length(axis) || 1)) as Vec3;
  const grip: Transform = { position: [0, 0, 0], rotation: [0, 0, 0, 1], scale };

  const probes = probesOf(guest);
  const sum = probes.reduce(v3.add, [0, 0, 0]);
  const pointing: Vec3 = v3.length(sum) > 0 ? v3.normalize(sum) : [0, 1, 0];
  const toWorld = (point: Vec3) => m4.transformPoint(worldMatrix(pose, node, grip), point);
  const depthsAlong = (direction: Vec3) => depthsOf(solid, pose, probes.map(toWorld), direction);

  const isHidden = () => !isAsMade && areMostCovered(depthsAlong(TO_THE_EYE));
  if (isHidden()) {
    const onShow = new Vector3(...axes.map((axis) => v3.dot(v3.normalize(axis), ON_SHOW)));
    const { x, y, z, w } = new Quaternion().setFromUnitVectors(
      new Vector3(...pointing),
      onShow.normalize(),
    );
    grip.rotation = [x, y, z, w];
  }

  const outwards = v3.subtract(toWorld(pointing), toWorld([0, 0, 0]));
  const ahead = depthsAlong(outwards);
  const isBuried = areMostCovered(ahead) && areMostCovered(depthsAlong(v3.scale(outwards, -1)));
  if (isBuried || isHidden()) {
    const step = v3.rotate(pointing.map((part, axis) => part * scale[axis]) as Vec3, grip.rotation);
    grip.position = v3.scale(step, Math.max(...ahead) / (v3.length(outwards) || 1));
  }
  return { scene: attachScene(host, guest, node, grip), scale };
}
