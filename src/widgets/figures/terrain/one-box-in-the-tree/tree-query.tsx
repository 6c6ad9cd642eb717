import { AabbTree, type AabbTreeNode } from 'halfspace/collision';
import { aabbsOverlap, type Vec2 } from 'halfspace/math';
import { figure, Handle, Panels, Readout, Stage, Value, type Look } from '../../../kit/index.ts';
import { boxAbout } from '../shared/boxes.ts';
import { Rectangle } from '../shared/rectangle.tsx';
import { CRATES, letterOf, NestedBoxes, TreeDiagram } from './tree-view.tsx';

const TREE = new AabbTree(CRATES, { margin: 0 });
const NODES = TREE.nodes();

export default figure({
  description:
    'Eight crates are wrapped in pairs, the pairs in pairs, and all in one box. Beside them is the same nesting as a tree. A probe touches one crate, and only the path down to that crate is followed.',
  state: { probe: [0.8, 1.3] as Vec2 },
  draw({ state: { probe }, bind }) {
    const box = boxAbout(probe, [0.55, 0.55]);
    const entered = NODES.filter(({ bounds }) => aabbsOverlap(bounds, box));
    const tested = [NODES[0].node, ...entered.flatMap(({ children = [] }) => children)];
    function lookOf(node: AabbTreeNode): Look {
      if (entered.includes(node)) return { tone: 'green', width: 2.5, name: 'met' };
      return tested.includes(node.node)
        ? { tone: 'purple', dashed: true, width: 2, name: 'missed' }
        : { faint: true };
    }
    const found = TREE.query(box).map(letterOf).toSorted();
    return (
      <>
        <Panels shares={[3, 2]}>
          <Stage x={[-5.1, 5.1]} y={[-3.3, 3.3]}>
            <NestedBoxes nodes={NODES} lookOf={lookOf} />
            <Rectangle of={box} tone="orange" fill={0.3} name="body" />
            <Handle label="The probe" tone="orange" {...bind('probe')} />
          </Stage>
          <Stage x={[-3.4, 3.4]} y={[-3.3, 3.3]} height={316}>
            <TreeDiagram
              nodes={NODES}
              lookOf={lookOf}
              within={{ min: [-3.2, -2.1], max: [3.2, 2.5] }}
            />
          </Stage>
        </Panels>
        <Readout>
          <Value>{tested.length}</Value> of the {NODES.length} boxes{' '}
          {tested.length === 1 ? 'is' : 'are'} tested, and the probe touches{' '}
          <Value tone="green" name="met">
            {found.join(' and ') || 'no crate'}
          </Value>
          .
        </Readout>
      </>
    );
  },
});
