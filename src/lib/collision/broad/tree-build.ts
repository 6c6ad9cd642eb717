import { BOX } from '../flat/layout.ts';

/** What building needs of a tree. */
interface Growable {
  boxes: Float64Array;
  join(left: number, right: number): number;
}

/** Below this depth a set is cut by count, so that no spacing of boxes can make the tree deep. */
const MAX_SPATIAL_DEPTH = 48;

/**
 * Builds the branches over a tree's first `count` leaves from the top down, and returns the root.
 * Each set of leaves is cut across the middle of the longest side of its region.
 */
export function buildBranches(tree: Growable, count: number): number {
  const { boxes } = tree;
  const leaves = new Int32Array(count);
  // Twice each box's centre. They move with their leaves, so that a set is read in one sweep.
  const centres = new Float64Array(3 * count);
  for (let item = 0; item < count; item++) {
    leaves[item] = 2 * item;
    for (let axis = 0; axis < 3; axis++) {
      centres[3 * item + axis] = boxes[2 * item * BOX + axis] + boxes[2 * item * BOX + 3 + axis];
    }
  }
  return branchOver(tree, leaves, centres, 0, count, 0);
}

function branchOver(
  tree: Growable,
  leaves: Int32Array,
  centres: Float64Array,
  start: number,
  end: number,
  depth: number,
): number {
  if (end - start === 1) return leaves[start];
  const spatial = end - start > 2 && depth < MAX_SPATIAL_DEPTH;
  let cut = spatial ? partition(leaves, centres, start, end) : start;
  if (cut === start || cut === end) cut = (start + end) >> 1;
  return tree.join(
    branchOver(tree, leaves, centres, start, cut, depth + 1),
    branchOver(tree, leaves, centres, cut, end, depth + 1),
  );
}

/** How many centres are looked at to judge the extent of a set. */
const SAMPLES = 32;

/** Moves the leaves on the low side of the cut to the front, and returns where the rest start. */
function partition(leaves: Int32Array, centres: Float64Array, start: number, end: number): number {
  const stride = 3 * Math.ceil((end - start) / SAMPLES);
  let axis = 0;
  let longest = -1;
  let middle = 0;
  for (let candidate = 0; candidate < 3; candidate++) {
    let low = Infinity;
    let high = -Infinity;
    for (let at = 3 * start + candidate; at < 3 * end; at += stride) {
      low = Math.min(low, centres[at]);
      high = Math.max(high, centres[at]);
    }
    if (high - low <= longest) continue;
    axis = candidate;
    longest = high - low;
    middle = (low + high) / 2;
  }

  // Every leaf is swapped, needed or not: that is cheaper than a branch that cannot be predicted.
  let cut = start;
  for (let next = start; next < end; next++) {
    const isLow = Number(centres[3 * next + axis] < middle);
    const leaf = leaves[next];
    leaves[next] = leaves[cut];
    leaves[cut] = leaf;
    swap(centres, 3 * next, 3 * cut);
    swap(centres, 3 * next + 1, 3 * cut + 1);
    swap(centres, 3 * next + 2, 3 * cut + 2);
    cut += isLow;
  }
  return cut;
}

function swap(values: Float64Array, first: number, second: number): void {
  const value = values[first];
  values[first] = values[second];
  values[second] = value;
}
