import { clamp } from 'halfspace/math';

/** 0 up to `from`, 1 from `to` onwards, and an S between. `to` may be the smaller. */
export function ease(value: number, from: number, to: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

export const mix = (a: number, b: number, t: number) => a + (b - a) * t;

export const radians = (degrees: number) => (degrees * Math.PI) / 180;

/** A cosine that peaks when `phase` is `peak`, and repeats when it has grown by 1. */
export const cycle = (phase: number, peak = 0) => Math.cos(2 * Math.PI * (phase - peak));

/** `count` numbers, evenly spaced from 0 to 1. */
export const steps = (count: number) => Array.from({ length: count }, (_, at) => at / (count - 1));

export type CurveKey = [at: number, value: number];

/**
 * A smooth curve through some keys. It is level at its ends and wherever it turns back, so it
 * does not overshoot (the slopes are Fritsch and Butland's harmonic means).
 */
export function curve(keys: CurveKey[], at: number): number {
  const next = keys.findIndex(([time]) => time > at);
  if (next === 0) return keys[0][1];
  if (next === -1) return keys[keys.length - 1][1];

  const chord = (key: number) =>
    keys[key] && keys[key + 1]
      ? (keys[key + 1][1] - keys[key][1]) / (keys[key + 1][0] - keys[key][0])
      : 0;
  const slope = (key: number) => {
    const product = chord(key - 1) * chord(key);
    return product > 0 ? (2 * product) / (chord(key - 1) + chord(key)) : 0;
  };
  const span = keys[next][0] - keys[next - 1][0];
  const t = (at - keys[next - 1][0]) / span;
  const bulge = t * (1 - t) * span * ((1 - t) * slope(next - 1) - t * slope(next));
  return mix(keys[next - 1][1], keys[next][1], ease(t, 0, 1)) + bulge;
}
