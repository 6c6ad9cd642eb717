import { fixed } from '../../../kit/index.ts';

/** A point for a readout. Its spaces do not break, so it is never split between two lines. */
export const coordinates = (point: readonly number[]) =>
  `(${point.map((part) => fixed(part)).join(',\u00a0')})`;
