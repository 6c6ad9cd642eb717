import type { BitSet } from './bit-set.ts';

/** A portal, passed in one direction. */
export interface Exit {
  /** x, y and z of each corner. */
  corners: Float64Array;
  /** Normal and distance. It faces the way of travel. */
  plane: Float64Array;
  /** The cluster that it leads to. */
  into: number;
  /** The clusters that may be seen through it. Never too few; the flow makes it fewer. */
  sees: BitSet;
}
