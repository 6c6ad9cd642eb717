// three.js's shader has four slots a vertex. A mesh with more weights than that keeps them all in a
// texture, and a few added lines blend their matrices before three.js's own lines run.

import { BufferAttribute, DataTexture, FloatType, RGFormat, type Material } from 'three';
import type { Influences } from '../animation/skin-layout.ts';

const TEXTURE_WIDTH = 2048;

const DECLARATIONS = /* glsl */ `
  attribute vec2 influenceRange;
  uniform highp sampler2D influenceTexture;
`;

// The four slots' weights add up to 1, so with the whole blend in every slot they change nothing.
const BLEND = /* glsl */ `
  #ifdef USE_SKINNING
    mat4 wholeBlend = mat4(0.0);
    for (int entry = int(influenceRange.x); entry < int(influenceRange.y); entry++) {
      ivec2 texel = ivec2(entry % ${TEXTURE_WIDTH}, entry / ${TEXTURE_WIDTH});
      vec2 influence = texelFetch(influenceTexture, texel, 0).xy;
      wholeBlend += influence.y * getBoneMatrix(influence.x);
    }
    mat4 boneMatX = wholeBlend, boneMatY = wholeBlend, boneMatZ = wholeBlend, boneMatW = wholeBlend;
  #endif
`;

/** Every joint and weight of a mesh, and which of them belong to each vertex. */
export interface ManyWeights {
  ranges: BufferAttribute;
  texture: DataTexture;
}

/** Null if four slots are enough. */
export function packManyWeights({ starts, joints, weights }: Influences): ManyWeights | null {
  if (!starts.some((start, vertex) => starts[vertex + 1] - start > 4)) return null;
  const rows = Math.ceil(joints.length / TEXTURE_WIDTH);
  const texels = new Float32Array(rows * TEXTURE_WIDTH * 2);
  for (let entry = 0; entry < joints.length; entry++) {
    texels[entry * 2] = joints[entry];
    texels[entry * 2 + 1] = weights[entry];
  }
  const texture = new DataTexture(texels, TEXTURE_WIDTH, rows, RGFormat, FloatType);
  texture.needsUpdate = true;
  const ranges = new Float32Array((starts.length - 1) * 2).map((_, at) => starts[(at + 1) >> 1]);
  return { ranges: new BufferAttribute(ranges, 2), texture };
}

export function useManyWeights(material: Material, { texture }: ManyWeights): void {
  material.onBeforeCompile = (shader) => {
    shader.uniforms.influenceTexture = { value: texture };
    shader.vertexShader =
      DECLARATIONS + shader.vertexShader.replace('#include <skinbase_vertex>', BLEND);
  };
}
