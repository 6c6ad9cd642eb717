// The tree that the exercise on drawing order is given: the library's, with names for pieces.

import { backToFront, type PolygonTree } from 'halfspace/compiler';
import type { Plane, Vec3 } from 'halfspace/math';
import { nameOf, treeInOrder, type Wall } from '../shared/walls.ts';

interface NamedTree {
  plane: Plane;
  pieces: string[];
  front: NamedTree | null;
  back: NamedTree | null;
}

export function namedTree(splitters: string): NamedTree {
  const tree = treeInOrder(splitters);
  const all = backToFront(tree, [0, 0, 0]);
  const named = (node: PolygonTree<Wall> | null): NamedTree | null =>
    node && {
      plane: structuredClone(node.plane),
      pieces: node.pieces.map((piece) => nameOf(piece, all)),
      front: named(node.front),
      back: named(node.back),
    };
  return named(tree)!;
}

/** The library's traversal never looks inside a piece, so it orders names just as well. */
export const namesBackToFront = backToFront as unknown as (tree: NamedTree, eye: Vec3) => string[];
