type Numbers = Float32Array | Float64Array;

/** Above this cosine the arc is too short to divide by, and no different from its chord. */
const NEARLY_PARALLEL = 1 - 1e-6;

/** `slerp` for quaternions at offsets in arrays. The output may be one of the inputs. */
export function slerpFlat(
  a: Numbers,
  aAt: number,
  b: Numbers,
  bAt: number,
  t: number,
  out: Float64Array,
  outAt: number,
): void {
  const dot =
    a[aAt] * b[bAt] + a[aAt + 1] * b[bAt + 1] + a[aAt + 2] * b[bAt + 2] + a[aAt + 3] * b[bAt + 3];
  const cosine = Math.abs(dot);

  let shareOfA = 1 - t;
  let shareOfB = t;
  if (cosine < NEARLY_PARALLEL) {
    const angle = Math.acos(cosine);
    const sine = Math.sqrt(1 - cosine * cosine);
    shareOfA = Math.sin((1 - t) * angle) / sine;
    shareOfB = Math.sin(t * angle) / sine;
  }
  // b and -b are the same rotation. Heading for the nearer of the two is the short way round.
  if (dot < 0) shareOfB = -shareOfB;

  for (let part = 0; part < 4; part++) {
    out[outAt + part] = shareOfA * a[aAt + part] + shareOfB * b[bAt + part];
  }
}
