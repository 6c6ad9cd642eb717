// An AABB tree in two pictures: its boxes where they are, and its nodes as a family tree.

import type { AabbTreeNode } from 'halfspace/collision';
import type { Aabb, Vec2 } from 'halfspace/math';
import { Dot, Label, Line, type Look } from '../../../kit/index.ts';
import { boxAbout, centreOf, grown, type Extent } from '../shared/boxes.ts';
import { Rectangle } from '../shared/rectangle.tsx';

export const CRATES: Aabb[] = [
  boxAbout([-3.6, 1.9], [0.5, 0.45]),
  boxAbout([-2.1, 1.3], [0.45, 0.6]),
  boxAbout([-3.4, -1.9], [0.7, 0.4]),
  boxAbout([-1.9, -1.4], [0.4, 0.4]),
  boxAbout([1.6, 2], [0.6, 0.4]),
  boxAbout([3.4, 1.6], [0.45, 0.55]),
  boxAbout([2.3, -1.9], [0.4, 0.5]),
  boxAbout([3.6, -1.5], [0.45, 0.4]),
];

export const letterOf = (id: number) => String.fromCharCode(65 + id);

export const byNumber = (nodes: AabbTreeNode[]) => new Map(nodes.map((node) => [node.node, node]));

/** How many levels lie below a node. */
function heightOf(node: AabbTreeNode, all: Map<number, AabbTreeNode>): number {
  return Math.max(0, ...(node.children ?? []).map((child) => 1 + heightOf(all.get(child)!, all)));
}

interface TreeProps {
  nodes: AabbTreeNode[];
  lookOf(node: AabbTreeNode): Look;
}

/** Each branch is drawn a little larger than it is, to stand clear of its children. */
export function NestedBoxes({ nodes, lookOf }: TreeProps) {
  const all = byNumber(nodes);
  return (
    <>
      {nodes.map((node) => (
        <>
          <Rectangle
            of={grown(node.bounds, 0.08 * heightOf(node, all))}
            width={node.children ? 1.2 : 2}
            fill={node.children ? 0.04 : 0.3}
            {...lookOf(node)}
          />
          {node.id !== undefined && <Label at={centreOf(node.bounds)}>{letterOf(node.id)}</Label>}
        </>
      ))}
    </>
  );
}

/** Spaces the leaves evenly, in their order from left to right, with each branch over its two. */
function layOut(nodes: AabbTreeNode[], { min, max }: Extent): Map<number, Vec2> {
  const all = byNumber(nodes);
  const leaves = (nodes.length + 1) / 2;
  const deepest = Math.max(1, nodes.at(-1)!.depth);
  const places = new Map<number, Vec2>();
  let leavesPlaced = 0;
  function place({ node, depth, children }: AabbTreeNode): number {
    const below = children
      ?.map((child) => all.get(child)!)
      .toSorted((a, b) => centreOf(a.bounds)[0] - centreOf(b.bounds)[0])
      .map(place);
    const x = below
      ? (below[0] + below[1]) / 2
      : min[0] + ((max[0] - min[0]) * (leavesPlaced++ + 0.5)) / leaves;
    places.set(node, [x, max[1] - ((max[1] - min[1]) * depth) / deepest]);
    return x;
  }
  place(nodes[0]);
  return places;
}

interface DiagramProps extends TreeProps {
  within: Extent;
  /** The radius of a node, in pixels. */
  size?: number;
  nameOf?(id: number): string;
}

export function TreeDiagram({ nodes, lookOf, within, size = 7, nameOf = letterOf }: DiagramProps) {
  const places = layOut(nodes, within);
  const all = byNumber(nodes);
  return (
    <>
      {nodes.flatMap(({ node, children = [] }) =>
        children.map((child) => (
          <Line
            points={[places.get(node)!, places.get(child)!]}
            width={1.2}
            {...lookOf(all.get(child)!)}
          />
        )),
      )}
      {nodes.map((node) => {
        const at = places.get(node.node)!;
        const name = node.id === undefined ? '' : nameOf(node.id);
        return (
          <>
            <Dot
              at={at}
              size={size}
              hollow={Boolean(node.children)}
              {...lookOf(node)}
              dashed={false}
            />
            {name && (
              <Label at={at} offset={[0, -size - 11]}>
                {name}
              </Label>
            )}
          </>
        );
      })}
    </>
  );
}
