import { HalfspaceError } from '../core/error.ts';
import { LOCAL_SIZE, POSITION, ROTATION, SCALE } from './layout.ts';
import type { Pose } from './pose.ts';
import { fillTerms, slerpFlat, terms } from './slerp-flat.ts';

// #region blendTowards
/**
 * Moves `pose` a fraction `t` of the way to `target`. Each node blends in its parent's frame, so
 * limbs swing through arcs and keep their length.
 */
export function blendTowards(pose: Pose, target: Pose, t: number): void {
  const from = pose.locals;
  const to = target.locals;
  if (from.length !== to.length) {
    throw new HalfspaceError('invalid-argument', 'The two poses belong to different scenes.');
  }
  // Every node's slerp goes the same fraction of the way.
  terms.t = t;
  fillTerms();
  for (let at = 0; at < from.length; at += LOCAL_SIZE) {
    for (let axis = 0; axis < 3; axis++) {
      const position = at + POSITION + axis;
      const scale = at + SCALE + axis;
      from[position] += t * (to[position] - from[position]);
      from[scale] += t * (to[scale] - from[scale]);
    }
    slerpFlat(from, at + ROTATION, to, at + ROTATION, from, at + ROTATION);
  }
  for (let at = 0; at < pose.morphWeights.length; at++) {
    pose.morphWeights[at] += t * (target.morphWeights[at] - pose.morphWeights[at]);
  }
}
// #endregion
