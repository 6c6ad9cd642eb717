/** A list that has filled up, copied into twice the room. */
export function doubled<Numbers extends Float64Array | Int32Array>(full: Numbers): Numbers {
  const larger = new (full.constructor as new (length: number) => Numbers)(2 * full.length);
  larger.set(full);
  return larger;
}
