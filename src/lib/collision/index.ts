/**
 * Whether shapes touch, where, and how deeply.
 *
 * @example
 * ```ts
 * import { box, sat } from 'halfspace/collision';
 *
 * const cube = box([0.5, 0.5, 0.5]);
 * sat(cube, { position: [0, 0, 0] }, cube, { position: [0.75, 0, 0] }).gap; // -0.25
 * ```
 *
 * @module collision
 */

export { HalfspaceError } from '../math/index.ts';

// Shapes
export { placePolyhedron, type Placement } from './placement.ts';
export type { Edge, Face, Polyhedron } from './polyhedron.ts';
export { box, capsule, hull, sphere, triangle } from './shapes.ts';
export type { Box, Capsule, ConvexShape, Hull, Shape, Sphere, Triangle } from './shapes.ts';

// In the plane
export { clipSegment, manifold2d } from './manifold-2d.ts';
export type { Manifold2dOptions, Manifold2dStep, Segment2d } from './manifold-2d.ts';
export { convexHull2d, edgeNormal, minkowskiDifference2d, polygon } from './polygon.ts';
export type { Polygon } from './polygon.ts';
export { gapBetween, project, type Interval } from './project.ts';
export { distinctAxes, minimumTranslation2d, sat2d } from './sat-2d.ts';
export type { Axis2d, AxisTest2d, Sat2dOptions, Sat2dResult } from './sat-2d.ts';

// Separating axes in space
export { boxesOverlap, orientedBox } from './boxes-overlap.ts';
export type { BoxOverlapTest, OrientedBox } from './boxes-overlap.ts';
export { clipManifold, clipPolygon } from './clip.ts';
export type { ClipManifoldOptions, FacingFace, ManifoldStep } from './clip.ts';
export type { Contact, Manifold } from './contact.ts';
export { project3d, sat } from './sat.ts';
export type { Axis, AxisTest, SatOptions, SatResult, SkippedAxis } from './sat.ts';
