// Paints the faces that a picture lacks. Left bare, a hole shows the sky, and passes for a window.

import { fromQuake, type Level } from 'halfspace/bsp';
import {
  BufferGeometry,
  Float32BufferAttribute,
  Mesh,
  MeshBasicMaterial,
  type Camera,
  type Scene,
} from 'three';
import type { Render } from '../../shared/live/pane.tsx';

const RED = new MeshBasicMaterial({ color: 'crimson' });

/** A fan of triangles for each face. Quake's run clockwise, and three.js's the other way. */
function geometryOf(level: Level, faces: number[]): BufferGeometry {
  const corners = faces.flatMap((face) => {
    const [first, ...rest] = level.faces[face].vertices;
    return rest.slice(1).flatMap((vertex, index) => [first, vertex, rest[index]]);
  });
  const positions = corners.flatMap((vertex) => fromQuake(level.vertices[vertex]));
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3));
}

export function withHoles(render: Render, level: Level) {
  return (scene: Scene, camera: Camera, missing: number[]) => {
    const holes = new Mesh(geometryOf(level, missing), RED);
    scene.add(holes);
    try {
      render(scene, camera);
    } finally {
      holes.removeFromParent().geometry.dispose();
    }
  };
}
