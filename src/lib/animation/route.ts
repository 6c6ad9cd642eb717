// The order in which `skinningMatrices` visits a scene's nodes, worked out once. It is made of
// objects, since reading a field needs no bounds check, and reading from a typed array does.

import { identity } from '../math/transform.ts';
import type { Scene } from '../model/scene.ts';
import { LOCAL_SIZE, MATRIX_SIZE } from './layout.ts';
import { skinLayoutOf } from './skin-layout.ts';

/** A matrix by columns: `xy` is the y part of its x axis, and `oy` of its origin. */
type Frame = Record<`${'x' | 'y' | 'z' | 'o'}${'x' | 'y' | 'z'}`, number>;

interface Joint {
  /** Where its matrix goes in the output. */
  at: number;
  offset: Frame;
  /** Another joint of the same node. */
  next: Joint | null;
}

interface Step {
  /** Where the node is in a pose's `locals`. */
  local: number;
  /** The parent's matrix; or null if the parent is the step before. */
  from: Frame | null;
  /** Where to keep this node's matrix, if it has several children. */
  keep: Frame | null;
  joint: Joint | null;
  next: Step | null;
}

export interface Route {
  /** The steps go depth first, through only the nodes that some joint hangs from. */
  first: Step | null;
  /** Numbers in the output. */
  length: number;
}

const routes = new WeakMap<Scene, Route>();

export function routeOf(scene: Scene): Route {
  return routes.get(scene) ?? planRoute(scene);
}

function frameOf(matrix: Iterable<number>): Frame {
  const [xx, xy, xz, , yx, yy, yz, , zx, zy, zz, , ox, oy, oz] = matrix;
  // Fields that have only ever held whole numbers are stored another way, and would later change.
  const frame = {
    xx: 0.5,
    xy: 0.5,
    xz: 0.5,
    yx: 0.5,
    yy: 0.5,
    yz: 0.5,
    zx: 0.5,
    zy: 0.5,
    zz: 0.5,
    ox: 0.5,
    oy: 0.5,
    oz: 0.5,
  };
  return Object.assign(frame, { xx, xy, xz, yx, yy, yz, zx, zy, zz, ox, oy, oz });
}

function planRoute(scene: Scene): Route {
  const { nodes } = scene;
  const { jointNodes, offsetMatrices } = skinLayoutOf(scene);
  const joints = nodes.map((): Joint | null => null);
  const needed = new Set<number>();
  for (const [number, node] of jointNodes.entries()) {
    const at = number * MATRIX_SIZE;
    const offset = frameOf(offsetMatrices.subarray(at, at + MATRIX_SIZE));
    joints[node] = { at, offset, next: joints[node] };
    for (let above = node; above !== -1 && !needed.has(above); above = nodes[above].parent) {
      needed.add(above);
    }
  }

  const steps: Step[] = [];
  const waiting = [...needed]
    .filter((node) => nodes[node].parent === -1)
    .map((node): [number, Frame | null] => [node, frameOf(identity())]);
  while (waiting.length > 0) {
    const [node, from] = waiting.pop()!;
    const below = nodes[node].children.filter((child) => needed.has(child));
    const keep = below.length > 1 ? frameOf(identity()) : null;
    steps.push({ local: node * LOCAL_SIZE, from, keep, joint: joints[node], next: null });
    for (let child = below.length - 1; child >= 0; child--) {
      waiting.push([below[child], child === 0 ? null : keep]);
    }
  }
  for (const [at, step] of steps.entries()) step.next = steps[at + 1] ?? null;

  const route = { first: steps[0] ?? null, length: jointNodes.length * MATRIX_SIZE };
  routes.set(scene, route);
  return route;
}
