import type { SliderSpec } from '../output/output.ts';

/** Fills in what a call of `slider` left out. `value` is where the slider starts. */
export function sliderSpec(label: string, options: Partial<SliderSpec> = {}): SliderSpec {
  const { min = 0, max = 1, step = (max - min) / 100, value = (min + max) / 2 } = options;
  const numbers = [min, max, step, value];
  if (typeof label !== 'string' || !numbers.every(Number.isFinite) || min >= max || step <= 0) {
    throw new TypeError("A slider needs a label and a range: slider('Size', { min: 1, max: 9 }).");
  }
  return { key: [label, min, max, value].join(' '), label, min, max, step, value };
}
