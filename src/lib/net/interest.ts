// Whose moves are worth sending to whom. The relay knows no geometry: it is given a function.

import type { Vec3 } from '../math/types.ts';

/** What can be seen from one place. */
export interface Viewpoint {
  /** A number for the part of the world that the place is in, such as a room or a leaf. */
  readonly zone: number;
  /** Whether someone in that zone might be seen from here. If in doubt, say yes. */
  sees(zone: number): boolean;
}

/**
 * Says what can be seen from a position, in metres. A relay asks five times a second for each
 * person, and passes on the moves of those in sight only.
 */
export type Interest = (position: Readonly<Vec3>) => Viewpoint;

/** The most people whose moves one person is sent, where a room has an interest function. */
export const DEFAULT_NEAREST = 64;

/** Those already in sight count as a tenth nearer, so that two at one distance do not flicker. */
const LOYALTY = 0.9 ** 2;

export interface Viewer {
  readonly placed: boolean;
  readonly position: Vec3;
  readonly viewpoint: Viewpoint | undefined;
  /** Scratch space, which saves making a set for each viewer. */
  mark: number;
}

let lastMark = 0;

/** Marks some people, and returns the mark. Marks made earlier no longer count. */
export function markAll(people: readonly Viewer[]): number {
  lastMark += 1;
  for (const person of people) person.mark = lastMark;
  return lastMark;
}

// #region interest
/** Those whom a viewer might see, and of them only the nearest so many. */
export function chooseSight<Person extends Viewer>(
  viewer: Person,
  everyone: readonly Person[],
  before: readonly Person[],
  nearest: number,
): Person[] {
  const { viewpoint, position } = viewer;
  const visible: Person[] = [];
  for (const other of everyone) {
    if (other === viewer || !other.placed) continue;
    if (!viewpoint || !other.viewpoint || viewpoint.sees(other.viewpoint.zone)) visible.push(other);
  }
  if (visible.length <= nearest) return visible;

  const seenBefore = markAll(before);
  const distances = visible.map((other) => {
    const x = other.position[0] - position[0];
    const y = other.position[1] - position[1];
    const z = other.position[2] - position[2];
    return (x * x + y * y + z * z) * (other.mark === seenBefore ? LOYALTY : 1);
  });
  bringLeastToFront(visible, distances, nearest);
  return visible.slice(0, nearest);
}
// #endregion

/** Tony Hoare's quickselect: quicksort, following only the side that holds the boundary. */
function bringLeastToFront(items: unknown[], keys: number[], count: number): void {
  let first = 0;
  let last = keys.length - 1;
  while (first < last) {
    const pivot = keys[(first + last) >> 1];
    let low = first;
    let high = last;
    while (low <= high) {
      while (keys[low] < pivot) low += 1;
      while (keys[high] > pivot) high -= 1;
      if (low > high) break;
      const key = keys[low];
      const item = items[low];
      keys[low] = keys[high];
      items[low++] = items[high];
      keys[high] = key;
      items[high--] = item;
    }
    if (count <= high) last = high;
    else if (count >= low) first = low;
    else return;
  }
}
