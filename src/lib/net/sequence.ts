// Sequence numbers have 16 bits, so they run round a circle: after 65,535 comes 0.

// #region sequence
export function nextSequence(sequence: number): number {
  return (sequence + 1) & 0xffff;
}

/**
 * How far `to` is ahead of `from`, the short way round the circle. Negative if it is behind.
 * Shifting up and down again copies bit 15 into the sign.
 */
export function sequenceGap(from: number, to: number): number {
  return ((to - from) << 16) >> 16;
}
// #endregion
