// A tree says where each leaf is, but not which leaves are neighbours. Portals say that.

import type { Plane } from '../../math/plane.ts';
import * as v3 from '../../math/v3.ts';
import { isOpen } from '../map/brush.ts';
import type { Polygon } from '../geometry/polygon.ts';
import { dropPolygon, type Tree, type TreeLeaf } from './tree.ts';

/** The opening where two open leaves touch. */
export interface Portal {
  polygon: Polygon;
  plane: Plane;
  front: TreeLeaf;
  back: TreeLeaf;
}

// #region findPortals
/**
 * Two leaves can touch only in the cut of the branch that parted them. So drop each cut down the
 * front of its branch, and each piece that lands down the back: a piece then has one leaf on each side.
 */
export function findPortals(tree: Tree, portals: Portal[] = []): Portal[] {
  if (tree.kind === 'leaf') return portals;
  const { plane } = tree;
  const backwards = v3.scale(plane.normal, -1);
  dropPolygon(tree.front, tree.cut, plane.normal, (front, piece) => {
    if (!isOpen(front.contents)) return;
    dropPolygon(tree.back, piece, backwards, (back, polygon) => {
      if (isOpen(back.contents)) portals.push({ polygon, plane, front, back });
    });
  });
  return findPortals(tree.back, findPortals(tree.front, portals));
}
// #endregion
