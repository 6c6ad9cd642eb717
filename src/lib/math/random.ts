/** A source of numbers in [0, 1), like `Math.random`. */
export type Random = () => number;

/**
 * Random numbers that repeat: the same seed gives the same sequence on every machine.
 *
 * A counter steps by the golden ratio, so that it visits all 2³² values, and each value is
 * scrambled by the finaliser of Austin Appleby's MurmurHash3. Not for secrets.
 *
 * @param seed - An integer, of which the low 32 bits count.
 */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = counter;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
