/** The number from `least` to `most` that is nearest to `value`. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
