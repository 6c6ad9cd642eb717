import type { Heightfield, Placement } from 'halfspace/collision';
import type { Vec3 } from 'halfspace/math';
import { shapeGeometry } from 'halfspace/three';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Mesh, WireframeGeometry, type BufferGeometry } from 'three';
import { Thing } from '../kit/three/index.ts';
import { materialFor } from '../kit/three/paint.ts';
import { place, segmentsObject } from '../kit/three/shape-object.ts';

function edgesOf(geometry: BufferGeometry): Vec3[] {
  const ends = new WireframeGeometry(geometry).getAttribute('position');
  return Array.from({ length: ends.count }, (_, end) => [
    ends.getX(end),
    ends.getY(end),
    ends.getZ(end),
  ]);
}

interface GroundProps {
  field: Heightfield;
  at?: Placement;
  /** The width of the triangles' edges, in pixels. */
  lines?: number;
}

/** A heightfield with each triangle shaded flat, so that what is seen is what bodies touch. */
export function Ground({ field, at, lines = 1 }: GroundProps) {
  const object = useMemo(() => {
    const shared = shapeGeometry(field);
    const faceted = shared.toNonIndexed();
    faceted.computeVertexNormals();
    const ground = new Mesh(faceted, materialFor({ kind: 'solid', tone: 'blue', name: 'ground' }));
    return lines
      ? ground.add(segmentsObject(edgesOf(shared), { tone: 'blue', width: lines, faint: true }))
      : ground;
  }, [field, field.edits.count, lines]);
  useLayoutEffect(
    () => () => object.traverse((part) => part instanceof Mesh && part.geometry.dispose()),
    [object],
  );
  if (at) place(object, at);
  return <Thing object={object} />;
}
