// What a 3D figure imports besides the 2D kit, whose marks and handles also work on a Stage3D.

export { shapeObject } from './shape-object.ts';
export { Floor, Segments, Sheet, Solid, Thing } from './solids.tsx';
export { Stage3D } from './stage.tsx';
