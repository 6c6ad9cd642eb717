import { boundingBox, box, Octree, placePolyhedron } from 'halfspace/collision';
import { rotationAbout, seededRandom, v3, type Aabb, type Vec3 } from 'halfspace/math';
import { counted, figure, Readout, Scrubber, Value } from '../../../kit/index.ts';
import { Segments, Solid, Stage3D } from '../../../kit/three/index.ts';

const SPACE: Aabb = { min: [-4, -4, -4], max: [4, 4, 4] };
const CRATE = box([0.17, 0.17, 0.17]);
const DEPTHS = 4;

const random = seededRandom(4);
const within = (reach: number): Vec3 => [0, 0, 0].map(() => (2 * random() - 1) * reach) as Vec3;
const CRATES = Array.from({ length: 48 }, (_, index) => ({
  position: index < 36 ? v3.add([2, -2, 2], within(1.65)) : within(3.6),
  rotation: rotationAbout(within(1), 3 * random()),
}));
const BOXES = CRATES.map((at) => boundingBox(CRATE, at));

function edgesOf({ min, max }: Aabb): Vec3[] {
  const cell = box(v3.scale(v3.subtract(max, min), 0.5));
  const { edges, vertices } = placePolyhedron(cell, { position: v3.lerp(min, max, 0.5) });
  return edges.flatMap((edge) => edge.vertices.map((index) => vertices[index]));
}

export default figure({
  description:
    'A cube of space holds crates, most of them in one corner. It is cut into eight, and the crowded corner is cut into eight again.',
  state: { depth: 2 },
  draw({ state: { depth }, bind }) {
    const tree = new Octree(BOXES, { capacity: 5, maxDepth: depth, bounds: SPACE });
    const leaves = tree.cells.filter(({ leaf }) => leaf);
    const edges = (newest: boolean) =>
      leaves
        .filter((cell) => (cell.depth === depth) === newest)
        .flatMap(({ bounds }) => edgesOf(bounds));
    return (
      <>
        <Stage3D radius={6.6} target={[0, -0.4, 0]} orbit={{ yaw: 0.42, pitch: 0.28 }} height={400}>
          {CRATES.map((at) => (
            <Solid shape={CRATE} at={at} tone="orange" width={1} />
          ))}
          {depth > 0 && <Segments ends={edges(false)} width={1} faint />}
          <Segments ends={edges(true)} tone="green" width={1.3} name="cells" />
        </Stage3D>
        <Readout>
          At depth {depth} there {leaves.length === 1 ? 'is' : 'are'}{' '}
          <Value tone="green" name="cells">
            {leaves.length} {leaves.length === 1 ? 'cell' : 'cells'}
          </Value>
          , and <Value tone="purple">{counted(tree.candidates().length)} pairs</Value> of crates
          share one.
        </Readout>
        <Scrubber steps={DEPTHS} secondsPerStep={1.2} {...bind('depth')} />
      </>
    );
  },
});
