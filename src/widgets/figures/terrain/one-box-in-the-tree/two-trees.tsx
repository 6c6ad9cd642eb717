import {
  AabbTree,
  boundingBox,
  cellTriangles,
  heightfield,
  type AabbTreeNode,
} from 'halfspace/collision';
import { aabbOfPoints, aabbsOverlap, type Aabb, type Vec2 } from 'halfspace/math';
import { useMemo } from 'preact/hooks';
import {
  between,
  figure,
  Handle,
  Label,
  Line,
  Panels,
  Readout,
  Slider,
  Stage,
  Value,
  type Look,
} from '../../../kit/index.ts';
import { boxAbout } from '../shared/boxes.ts';
import { Rectangle } from '../shared/rectangle.tsx';
import { TreeDiagram } from './tree-view.tsx';

const OTHERS = [
  boxAbout([-5.5, 3.4], [0.5, 0.5]),
  boxAbout([-3.6, 3.9], [0.5, 0.5]),
  boxAbout([6, 3.6], [0.5, 0.5]),
];

function plant(cells: number) {
  const profile = Array.from({ length: cells + 1 }, (_, i): Vec2 => {
    const x = (16 * i) / cells - 8;
    return [x, 1.1 + 0.8 * Math.sin(0.55 * x + 2.6) + 0.3 * Math.sin(1.3 * x)];
  });
  const row = profile.map(([, height]) => height);
  const field = heightfield({
    width: cells + 1,
    length: 2,
    heights: [...row, ...row],
    scale: [16 / cells, 1, 1],
  });
  const triangles = row.slice(1).flatMap((_, i) => cellTriangles(field, i, 0));
  const treeOf = (ground: Aabb[]) => new AabbTree([...OTHERS, ...ground], { margin: 0 }).nodes();
  const trees = [
    treeOf(triangles.map(({ vertices }) => aabbOfPoints(vertices))),
    treeOf([boundingBox(field, { position: [0, 0, 0] })]),
  ];
  return { profile, trees };
}

const isGround = ({ id }: AabbTreeNode) => id !== undefined && id >= OTHERS.length;

export default figure({
  description:
    'The same hills and crates are shown twice, each above its tree. With a leaf for every triangle the tree has over a hundred nodes. With one leaf for all the ground it has seven.',
  state: { crate: [1.6, 1.3] as Vec2, cells: 24 },
  draw({ state: { crate, cells }, bind }) {
    const { profile, trees } = useMemo(() => plant(cells), [cells]);
    const box = boxAbout(crate, [0.7, 0.7]);
    const met = (node: AabbTreeNode) => aabbsOverlap(node.bounds, box);
    const lookOf = (node: AabbTreeNode): Look =>
      met(node)
        ? { tone: 'green', width: 2.5, name: 'met' }
        : { tone: isGround(node) ? 'blue' : 'grey', width: 1 };
    const tests = trees.map(
      (nodes) => 1 + 2 * nodes.filter((node) => node.children && met(node)).length,
    );
    return (
      <>
        <Panels shares={[1, 1]}>
          {trees.map((nodes, side) => (
            <Stage x={[-8.5, 8.5]} y={[-7.6, 6.4]}>
              <Label at={[0, 5.5]}>
                {side ? 'One leaf for the ground' : 'A leaf for every triangle'}
              </Label>
              {nodes
                .filter((node) => !node.children)
                .map((node) => (
                  <Rectangle of={node.bounds} fill={0.12} {...lookOf(node)} />
                ))}
              <Line points={profile} tone="blue" name="ground" />
              <Rectangle of={box} tone="orange" fill={0.3} name="body" />
              <TreeDiagram
                nodes={nodes}
                lookOf={lookOf}
                within={{ min: [-8, -6.3], max: [8, -1.2] }}
                size={side ? 6 : 2.6}
                nameOf={(id) => (side ? (id < OTHERS.length ? 'crate' : 'ground') : '')}
              />
              <Handle
                label="The falling crate"
                tone="orange"
                constrain={between<Vec2>([-7.5, 0.3], [7.5, 4.3])}
                {...bind('crate')}
              />
            </Stage>
          ))}
        </Panels>
        <Readout>
          The first tree has <Value>{trees[0].length} nodes</Value>, and the crate is tested against{' '}
          {tests[0]} of them. The second has <Value>{trees[1].length}</Value>, and needs {tests[1]}{' '}
          tests.
        </Readout>
        <Slider
          label="Triangles"
          min={4}
          max={40}
          step={4}
          format={(value) => `${2 * value}`}
          {...bind('cells')}
        />
      </>
    );
  },
});
