import type { Mesh, Object3D } from 'three';

/** The kinds that ObjectLoader can rebuild, most specific first. */
const DRAWN_KINDS = ['SkinnedMesh', 'Mesh', 'LineSegments', 'LineLoop', 'Line', 'Points'];

/**
 * An object as it stands now, in three.js's JSON. Left alone, `toJSON` would write a PlaneGeometry
 * as its constructor's arguments, losing moved vertices, and a GridHelper as a type that nothing
 * reads back. So each is made to pass for its plain kind while it is written.
 */
export function objectJson(root: Object3D): unknown {
  const undo: (() => void)[] = [];
  function disguise(target: object, key: string, value: unknown): void {
    const before = Reflect.get(target, key);
    Reflect.set(target, key, value);
    undo.unshift(() => Reflect.set(target, key, before));
  }
  root.updateMatrixWorld(true);
  root.traverse((object) => {
    const kind = DRAWN_KINDS.find((name) => `is${name}` in object);
    if (!kind || 'isBatchedMesh' in object) return;
    disguise(object, 'type', kind);
    const { geometry } = object as Mesh;
    disguise(geometry, 'type', 'BufferGeometry');
    if ('parameters' in geometry) disguise(geometry, 'parameters', undefined);
  });
  try {
    return root.toJSON();
  } finally {
    for (const restore of undo) restore();
  }
}
