/** A set of small whole numbers, 32 to a word. */
export type BitSet = Int32Array;

/** An empty set with room for the numbers below `size`. */
export function bitSet(size: number): BitSet {
  return new Int32Array((size + 31) >> 5);
}

export function hasBit(set: BitSet, bit: number): boolean {
  return (set[bit >> 5] & (1 << (bit & 31))) !== 0;
}

export function addBit(set: BitSet, bit: number): void {
  set[bit >> 5] |= 1 << (bit & 31);
}

export function countBits(set: BitSet): number {
  let count = 0;
  // `word & (word - 1)` clears the lowest bit.
  for (let word of set) for (; word !== 0; word &= word - 1) count++;
  return count;
}
