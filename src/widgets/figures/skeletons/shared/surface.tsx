import type { Vec3 } from 'halfspace/math';
import type { Scene } from 'halfspace/model';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { BufferAttribute, BufferGeometry, Color, Mesh, MeshStandardMaterial } from 'three';
import { Thing } from '../../../kit/three/index.ts';

interface SurfaceProps {
  scene: Scene;
  mesh: number;
  positions: ArrayLike<number>;
  /** By default they are worked out from the triangles. */
  normals?: ArrayLike<number> | null;
  at: Vec3;
}

/** One of a scene's meshes, with its vertices wherever the CPU has put them. It knows no bones. */
export function Surface({ scene, mesh, positions, normals, at }: SurfaceProps) {
  const object = useMemo(() => {
    const source = scene.meshes[mesh];
    const { colour, roughness } = scene.materials[source.material];
    const geometry = new BufferGeometry().setIndex(new BufferAttribute(source.indices, 1));
    for (const name of ['position', 'normal']) {
      geometry.setAttribute(name, new BufferAttribute(source.positions.slice(), 3));
    }
    if (source.colours) geometry.setAttribute('color', new BufferAttribute(source.colours, 4));
    const look = { color: new Color(...colour), roughness, vertexColors: source.colours !== null };
    return new Mesh(geometry, new MeshStandardMaterial(look));
  }, [scene, mesh]);
  useLayoutEffect(
    () => () => {
      object.geometry.dispose();
      object.material.dispose();
    },
    [object],
  );

  function write(name: string, numbers: ArrayLike<number>): void {
    const attribute = object.geometry.getAttribute(name);
    attribute.array.set(numbers);
    attribute.needsUpdate = true;
  }
  write('position', positions);
  if (normals) write('normal', normals);
  else object.geometry.computeVertexNormals();
  object.frustumCulled = false;
  object.position.set(...at);
  return <Thing object={object} />;
}
