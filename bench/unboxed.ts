/**
 * A copy that V8 stores as bare numbers. A spread would copy the original's storage too, which other
 * code may have made boxed. One boxed array spreads through crashcat's vector functions to its own
 * arrays, and makes it several times slower from then on.
 */
export function unboxed<Numbers extends number[]>(
  numbers: Numbers | Float32Array | Uint32Array,
): Numbers {
  const copy: number[] = [];
  for (const number of numbers) copy.push(number);
  return copy as Numbers;
}
