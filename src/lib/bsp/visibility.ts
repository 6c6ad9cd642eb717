import { HalfspaceError } from '../core/error.ts';
import type { Level } from './level.ts';

// #region visibleLeaves
/**
 * The potentially visible set of a leaf: the leaves that might be seen from somewhere inside it, in
 * rising order. From solid space, or in a level with no such data, that is all the world's leaves.
 *
 * A row has one bit for each leaf from 1 on. Most bits are clear, so a zero byte is followed by the
 * number of zero bytes that it stands for.
 */
export function visibleLeaves(level: Level, leaf: number): number[] {
  if (!level.leaves[leaf]) {
    throw new HalfspaceError('invalid-argument', `The level has no leaf ${leaf}.`);
  }
  const { visibility } = level;
  const { leafCount } = level.models[0];
  const { visibilityOffset } = level.leaves[leaf];
  const visible: number[] = [];
  let at = leaf === 0 || visibilityOffset < 0 ? visibility.length : visibilityOffset;
  let next = 1;
  while (next <= leafCount) {
    // Where the data is missing, the safe answer is that everything may be seen.
    const byte = at < visibility.length ? visibility[at++] : 0xff;
    if (byte === 0) {
      next += 8 * (visibility[at++] ?? 0);
      continue;
    }
    for (let bit = 0; bit < 8 && next <= leafCount; bit++, next++) {
      if (byte & (1 << bit)) visible.push(next);
    }
  }
  return visible;
}
// #endregion
