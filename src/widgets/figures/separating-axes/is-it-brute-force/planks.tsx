import type { IndexPair, OctreeCell } from 'halfspace/collision';
import { Polygon, Strokes, type Look } from '../../../kit/index.ts';
import { cornersOf, fromAbove, outlineOf, type Plank } from './scatter.ts';

export function Planks({ bodies, ...look }: Look & { bodies: Plank[] }) {
  return bodies.map((body) => <Polygon points={outlineOf(body)} width={1} fill={0.3} {...look} />);
}

/** A line from centre to centre for each pair. */
export function Links({ bodies, pairs, ...look }: Look & { bodies: Plank[]; pairs: IndexPair[] }) {
  return (
    <Strokes
      lines={pairs.map((pair) => pair.map((index) => fromAbove(bodies[index].position)))}
      {...look}
    />
  );
}

export function Cells({ cells }: { cells: readonly OctreeCell[] }) {
  const outlines = cells.filter(({ leaf }) => leaf).map(({ bounds }) => cornersOf(bounds));
  return (
    <Strokes
      lines={outlines.map((corners) => [...corners, corners[0]])}
      tone="green"
      width={1}
      name="cells"
    />
  );
}
