/**
 * Things that move and bump into things. The character controller slides, steps and falls through
 * any world that can answer one question: how far does this shape get along this line?
 *
 * @example
 * ```ts
 * import { moveCharacter, type Character, type Sweep } from 'halfspace/physics';
 * import { v3 } from 'halfspace/math';
 *
 * // A world that is all floor, at a height of 0.
 * const sweep: Sweep = (from, to) => {
 *   const fraction = to[1] < 0 ? from[1] / (from[1] - to[1]) : 1;
 *   const [x, y, z] = v3.lerp(from, to, fraction);
 *   return { fraction, end: [x, Math.max(y, 0), z], normal: [0, 1, 0], startSolid: from[1] < 0 };
 * };
 *
 * let character: Character = { position: [0, 2, 0], velocity: [0, 0, 0], grounded: false };
 * for (let step = 0; step < 60; step++) {
 *   character = moveCharacter(character, { velocity: [3, 0, 0] }, sweep, 1 / 60);
 * }
 * character.grounded; // true: it has landed, and is walking along +X
 * ```
 *
 * @module physics
 */

export {
  moveCharacter,
  type Character,
  type CharacterIntent,
  type CharacterOptions,
} from './character.ts';
export { slideMove, type Motion, type SlideLeg, type SlideMove } from './slide.ts';
export { findFreePlace, type Sweep, type SweepResult } from './sweep.ts';
