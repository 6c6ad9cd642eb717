import type { Heightfield, Placement } from 'halfspace/collision';
import type { Vec3 } from 'halfspace/math';
import { shapeGeometry } from 'halfspace/three';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Float32BufferAttribute, Mesh, WireframeGeometry, type BufferGeometry } from 'three';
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

const PLAIN = materialFor({ kind: 'solid', tone: 'blue', name: 'ground' });
const BY_HEIGHT = Object.assign(PLAIN.clone(), { vertexColors: true });

/** Darkens the low ground, which shows slopes that the light alone would leave flat. */
function shadeByHeight(geometry: BufferGeometry, highest: number): void {
  const corners = geometry.getAttribute('position');
  const shades = Array.from(
    { length: 3 * corners.count },
    (_, at) => 0.42 + (1.1 * corners.getY(Math.floor(at / 3))) / highest,
  );
  geometry.setAttribute('color', new Float32BufferAttribute(shades, 3));
}

interface GroundProps {
  field: Heightfield;
  at?: Placement;
  /** The width of the triangles' edges, in pixels. */
  lines?: number;
  /** Shades it from dark at y = 0 to light at this height. */
  highest?: number;
}

/** A heightfield with each triangle shaded flat, so that what is seen is what bodies touch. */
export function Ground({ field, at, lines = 1, highest }: GroundProps) {
  const object = useMemo(() => {
    const shared = shapeGeometry(field);
    const faceted = shared.toNonIndexed();
    faceted.computeVertexNormals();
    if (highest) shadeByHeight(faceted, highest);
    const ground = new Mesh(faceted, highest ? BY_HEIGHT : PLAIN);
    return lines
      ? ground.add(segmentsObject(edgesOf(shared), { tone: 'blue', width: lines, faint: true }))
      : ground;
  }, [field, lines, highest, field.edits.count]);
  useLayoutEffect(
    () => () => object.traverse((part) => part instanceof Mesh && part.geometry.dispose()),
    [object],
  );
  if (at) place(object, at);
  return <Thing object={object} />;
}
