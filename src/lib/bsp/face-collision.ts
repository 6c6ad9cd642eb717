// Collision with the faces that are drawn, rebuilt from the account of a walkthrough made at ESSI in
// 1998. It is here to be studied: `trace` is the one to use.

import { aabbOfPoints } from '../math/aabb.ts';
import { sideOfBox } from '../math/frustum.ts';
import { signedDistance } from '../math/plane.ts';
import type { Vec3 } from '../math/types.ts';
import * as v3 from '../math/v3.ts';
import type { Face, Level } from './level.ts';
import { leafAt } from './tree.ts';

/**
 * Whose faces a move is tested against: the leaves at its two `'ends'`, which misses some, or all
 * those that its bounding `'box'` reaches.
 */
export type LeafSearch = 'ends' | 'box';

/** How a move among faces ends. */
export interface FaceMove {
  /** Where the point stops. */
  end: Vec3;
  /** The index of the face that stopped it, or null if none did. */
  face: number | null;
  /** The leaves whose faces were tested. */
  leaves: number[];
}

/** A move stops this many units in front of a face. */
const SKIN = 1 / 32;

/** A point this many units outside a face's edge is on the face, so that seams do not leak. */
const EDGE_SLACK = 1e-3;

/** Units from the floor to the eye. */
const EYE_HEIGHT = 46;

/** The most units that a walker sinks in one frame. */
const DROP = 12;

// #region leavesAtEnds
function leavesAtEnds(level: Level, from: Vec3, to: Vec3): number[] {
  return [...new Set([leafAt(level, from), leafAt(level, to)])];
}
// #endregion

// #region leavesInBox
function leavesInBox(level: Level, from: Vec3, to: Vec3): number[] {
  const box = aabbOfPoints([from, to]);
  const leaves = new Set<number>();
  const waiting = [level.models[0].roots[0]];
  for (const child of waiting) {
    if (child < 0) {
      leaves.add(~child);
      continue;
    }
    const { plane, front, back } = level.nodes[child];
    const side = sideOfBox(level.planes[plane], box);
    if (side !== 'back') waiting.push(front);
    if (side !== 'front') waiting.push(back);
  }
  return [...leaves];
}
// #endregion

/** Moves a point in a straight line until it meets the front of a face in the leaves searched. */
// #region moveAmongFaces
export function moveAmongFaces(level: Level, from: Vec3, to: Vec3, search: LeafSearch): FaceMove {
  const leaves = (search === 'ends' ? leavesAtEnds : leavesInBox)(level, from, to);
  let move: FaceMove = { end: to, face: null, leaves };
  for (const face of leaves.flatMap((leaf) => level.leaves[leaf].faces)) {
    const end = stopAt(level, level.faces[face], from, move.end);
    if (end) move = { end, face, leaves };
  }
  return move;
}
// #endregion

/** Where a move stops if it enters the front of a face, and otherwise null. */
function stopAt(level: Level, face: Face, from: Vec3, to: Vec3): Vec3 | null {
  const plane = level.planes[face.plane];
  const facing = face.flipped ? -1 : 1;
  const before = facing * signedDistance(plane, from);
  const after = facing * signedDistance(plane, to);
  if (before < 0 || after > 0 || before === after) return null;

  // Corners run clockwise, so an edge crossed with the face's normal points into the face.
  const crossing = v3.lerp(from, to, before / (before - after));
  const corners = face.vertices.map((index) => level.vertices[index]);
  const isInside = corners.every((corner, i) => {
    const edge = v3.normalize(v3.subtract(corners[(i + 1) % corners.length], corner));
    const inwards = v3.scale(v3.cross(edge, plane.normal), facing);
    return v3.dot(inwards, v3.subtract(crossing, corner)) >= -EDGE_SLACK;
  });
  return isInside ? v3.lerp(from, to, Math.max(0, before - SKIN) / (before - after)) : null;
}

/**
 * One frame of a walk: the eye moves in x and y, and then in z, to stand 46 units above the floor.
 * Where it finds no floor it sinks.
 *
 * @param step - Its z is ignored.
 * @returns The new place of the eye, with the face and the leaves of the search for a floor.
 */
// #region walkAmongFaces
export function walkAmongFaces(level: Level, eye: Vec3, step: Vec3, search: LeafSearch): FaceMove {
  const across = moveAmongFaces(level, eye, v3.add(eye, [step[0], step[1], 0]), search).end;
  const down = moveAmongFaces(level, across, v3.add(across, [0, 0, -EYE_HEIGHT - DROP]), search);
  return { ...down, end: v3.add(down.end, [0, 0, EYE_HEIGHT]) };
}
// #endregion
