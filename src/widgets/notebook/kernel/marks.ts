import { isVector } from '../output/contents.ts';
import type * as Helpers from './helpers.d.ts';

/** Copies of the points, which must all be in the plane or all in space. */
function checked(points: unknown[], usage: string): number[][] {
  const [first] = points as number[][];
  if ([2, 3].includes(first?.length) && points.every((point) => isVector(point, first.length))) {
    return points.map((point) => [...(point as number[])]);
  }
  throw new TypeError(`This needs finite [x, y] or [x, y, z]: ${usage}.`);
}

const wordsOf = (label: unknown) => (label === undefined ? undefined : String(label).slice(0, 100));

export const mark: typeof Helpers.mark = {
  point(point, label) {
    const [at] = checked([point], 'mark.point(at, label)');
    return { mark: 'point', at, label: wordsOf(label) };
  },
  arrow(from, tip, label) {
    const [at, to] = checked([from, tip], 'mark.arrow(from, to, label)');
    return { mark: 'arrow', at, to, label: wordsOf(label) };
  },
  plane(plane, label) {
    const usage = 'mark.plane({ normal, distance }, label)';
    const [normal] = checked([Number.isFinite(plane?.distance) && plane.normal], usage);
    return { mark: 'plane', plane: { normal, distance: plane.distance }, label: wordsOf(label) };
  },
};
