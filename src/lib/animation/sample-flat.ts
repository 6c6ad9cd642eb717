import type { Keys } from '../model/clip.ts';
import { keyBefore } from './sample-keys.ts';
import { slerpFlat } from './slerp-flat.ts';

/**
 * Writes the value that some keys have at a moment into `out`, from `at` onwards. Outside the
 * keys, the nearest one holds.
 *
 * @param width - How many numbers make one value.
 * @param isRotation - Whether they are a quaternion, which must stay on the unit sphere.
 */
export function sampleKeysFlat(
  keys: Keys,
  seconds: number,
  width: number,
  isRotation: boolean,
  out: Float64Array,
  at: number,
): void {
  const { times, values, interpolation } = keys;
  const key = keyBefore(times, seconds);
  const isBetween = key + 1 < times.length && seconds > times[key];
  const span = isBetween ? times[key + 1] - times[key] : 0;
  const t = isBetween ? (seconds - times[key]) / span : 0;
  const from = key * width;

  if (interpolation === 'CUBICSPLINE') {
    hermite(values, key, width, t, span, out, at);
    if (isRotation) normalise(out, at);
  } else if (interpolation === 'STEP' || !isBetween) {
    for (let part = 0; part < width; part++) out[at + part] = values[from + part];
  } else if (isRotation) {
    slerpFlat(values, from, values, from + width, t, out, at);
  } else {
    for (let part = 0; part < width; part++) {
      out[at + part] = (1 - t) * values[from + part] + t * values[from + width + part];
    }
  }
}

/**
 * The cubic that leaves one key and reaches the next, each at a given slope (glTF 2.0, appendix C).
 *
 *     p(t) = (2t³ - 3t² + 1) p₀ + (t³ - 2t² + t) span m₀ + (3t² - 2t³) p₁ + (t³ - t²) span m₁
 *
 * Slopes are per second and `t` runs from 0 to 1, which is why `span` appears.
 */
function hermite(
  values: Float32Array,
  key: number,
  width: number,
  t: number,
  span: number,
  out: Float64Array,
  at: number,
): void {
  // Each key holds its slope in, its value and its slope out, so the four terms lie in a row.
  const start = (key * 3 + 1) * width;
  if (t === 0) {
    for (let part = 0; part < width; part++) out[at + part] = values[start + part];
    return;
  }
  const shareOfEnd = t * t * (3 - 2 * t);
  const shareOfLeaving = span * t * (t - 1) * (t - 1);
  const shareOfArriving = span * t * t * (t - 1);
  for (let part = 0; part < width; part++) {
    out[at + part] =
      (1 - shareOfEnd) * values[start + part] +
      shareOfLeaving * values[start + width + part] +
      shareOfArriving * values[start + 2 * width + part] +
      shareOfEnd * values[start + 3 * width + part];
  }
}

function normalise(out: Float64Array, at: number): void {
  const length = Math.sqrt(out[at] ** 2 + out[at + 1] ** 2 + out[at + 2] ** 2 + out[at + 3] ** 2);
  if (length === 0) out[at + 3] = 1;
  else for (let part = at; part < at + 4; part++) out[part] /= length;
}
