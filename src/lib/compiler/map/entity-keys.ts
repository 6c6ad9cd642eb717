// The values of an entity's keys are all text. These read them as numbers.

import type { Vec3 } from '../../math/types.ts';

type Keys = Record<string, string>;

/** The numbers in a value. There are none if the key is absent or holds anything else. */
export function numbersOf(keys: Keys, key: string): number[] {
  const numbers = (keys[key]?.match(/\S+/g) ?? []).map(Number);
  return numbers.every(Number.isFinite) ? numbers : [];
}

/** A value such as `"300"`. */
export function numberOf(keys: Keys, key: string, otherwise: number): number {
  return numbersOf(keys, key)[0] ?? otherwise;
}

/** A value such as `"0 -64 24"`. */
export function vectorOf(keys: Keys, key: string): Vec3 | null {
  const numbers = numbersOf(keys, key);
  return numbers.length >= 3 ? [numbers[0], numbers[1], numbers[2]] : null;
}
