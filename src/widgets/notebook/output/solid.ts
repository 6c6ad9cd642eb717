// Rebuilds a cell's 3D output on the page, and shows it through the figure kit's one renderer.

import type { Shape } from 'halfspace/collision';
import { Group, LoadingManager, ObjectLoader, Texture, type Mesh, type Object3D } from 'three';
import { shapeObject, showObject } from '../../kit/three/index.ts';
import { SERIES_TONES, type Output } from './output.ts';

export type SolidOutput = Extract<Output, { kind: 'shapes' | 'object' }>;

const inlineOnly = new LoadingManager().setURLModifier((url) =>
  url.startsWith('data:') ? url : 'data:,',
);

function build(output: SolidOutput): Object3D {
  if (output.kind === 'object') return new ObjectLoader(inlineOnly).parse(output.json);
  const parts = output.shapes.map(({ shape, ...placement }, index) =>
    shapeObject(shape as Shape, placement, { tone: SERIES_TONES[index % SERIES_TONES.length] }),
  );
  return new Group().add(...parts);
}

/** For each element, the way to free the GPU's copy of what it shows. */
const releases = new WeakMap<HTMLElement, () => void>();

function release(object: Object3D, ownsMaterials: boolean): void {
  object.traverse((part) => {
    const { geometry, material = [] } = part as Partial<Mesh>;
    geometry?.dispose();
    for (const each of ownsMaterials ? [material].flat() : []) {
      for (const field of Object.values(each)) if (field instanceof Texture) field.dispose();
      each.dispose();
    }
  });
}

/** Showing another in the same element keeps the view that the reader has turned to. */
export function showSolid(element: HTMLElement, output: SolidOutput): () => void {
  const object = build(output);
  const hide = showObject(element, object);
  releases.get(element)?.();
  // Shapes share the kit's materials.
  const free = () => release(object, output.kind === 'object');
  releases.set(element, free);
  return () => {
    hide();
    free();
  };
}
