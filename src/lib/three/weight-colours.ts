import { BufferAttribute, type BufferGeometry } from 'three';
import type { Vec3 } from '../math/types.ts';
import type { Mesh } from '../model/mesh.ts';

/** The linear red, green and blue that stand for a node. */
export type NodeColour = (node: number) => Readonly<Vec3>;

/**
 * A geometry like `shared`, in which each vertex has the colours of its bones, mixed by their
 * weights. A mesh without bones has the colour of `node`, which carries it.
 */
export function paintWeights(
  shared: BufferGeometry,
  mesh: Mesh,
  node: number,
  colourOf: NodeColour,
): BufferGeometry {
  const colours = new Float32Array(mesh.positions.length);
  if (mesh.bones.length === 0) {
    const colour = colourOf(node);
    for (let at = 0; at < colours.length; at += 3) colours.set(colour, at);
  }
  for (const bone of mesh.bones) {
    const colour = colourOf(bone.node);
    for (const [entry, vertex] of bone.vertices.entries()) {
      for (let part = 0; part < 3; part++) {
        colours[vertex * 3 + part] += bone.weights[entry] * colour[part];
      }
    }
  }
  // A copy, since disposing of a geometry frees its attributes for every other that shares them.
  return shared.clone().setAttribute('color', new BufferAttribute(colours, 3));
}
