// Whether one model lies in the way of another.

import { createPose, localToWorld, posedVertices, type Pose } from 'halfspace/animation';
import { m4, type Vec3 } from 'halfspace/math';
import { applySteps, type Scene } from 'halfspace/model';
import { Ray, Vector3 } from 'three';
import { treeOf } from './staging.ts';

/** How many vertices stand for a whole model. */
const PROBES = 8;

/** A scene as `depthsOf` needs it: a file's faces may have any number of corners. */
export const triangulated = (scene: Scene) =>
  applySteps(scene, { triangulate: true, sortByPrimitiveType: true });

/** Each mesh that a scene shows, with a way to find the corners of its faces in a pose. */
function* surfacesOf(scene: Scene, pose: Pose) {
  const worlds = localToWorld(pose);
  for (const { node } of treeOf(scene)) {
    for (const [slot, number] of scene.nodes[node].meshes.entries()) {
      const { bones, positions, indices, primitive } = scene.meshes[number];
      // Skinning works out every node's matrix again, so a mesh with no bones is spared it.
      const source = bones.length > 0 ? posedVertices(scene, pose, node, slot) : positions;
      function cornerAt(corner: number): Vec3 {
        const at = 3 * indices[corner];
        const point: Vec3 = [source[at], source[at + 1], source[at + 2]];
        return bones.length > 0 ? point : m4.transformPoint(worlds[node], point);
      }
      yield { primitive, corners: indices.length, cornerAt };
    }
  }
}

/** A few vertices from all through a model. */
export function probesOf(scene: Scene): Vec3[] {
  const surfaces = [...surfacesOf(scene, createPose(scene))];
  const stride = surfaces.reduce((sum, { corners }) => sum + corners, 0) / PROBES;
  const probes: Vec3[] = [];
  let next = stride / 2;
  for (const { corners, cornerAt } of surfaces) {
    for (; next < corners; next += stride) probes.push(cornerAt(Math.floor(next)));
    next -= corners;
  }
  return probes;
}

/** For each point, the distance along `direction` to the last of a model that it meets, or 0. */
export function depthsOf(scene: Scene, pose: Pose, points: Vec3[], direction: Vec3): number[] {
  const along = new Vector3(...direction).normalize();
  const rays = points.map((point) => new Ray(new Vector3(...point), along));
  const depths = points.map(() => 0);
  const [a, b, c, hit] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  for (const { primitive, corners, cornerAt } of surfacesOf(scene, pose)) {
    if (primitive !== 'triangles') continue;
    for (let first = 0; first + 2 < corners; first += 3) {
      [a, b, c].forEach((corner, offset) => corner.fromArray(cornerAt(first + offset)));
      rays.forEach((ray, index) => {
        if (!ray.intersectTriangle(a, b, c, false, hit)) return;
        depths[index] = Math.max(depths[index], hit.distanceTo(ray.origin));
      });
    }
  }
  return depths;
}
