// Small meshes that figures make for themselves.

import type { Vec3 } from 'halfspace/math';
import type { Material, Mesh } from 'halfspace/model';

export const paint = (colour: Vec3): Material => ({
  name: '',
  colour,
  opacity: 1,
  alphaMode: 'OPAQUE',
  alphaCutoff: 0.5,
  metalness: 0,
  roughness: 0.9,
  emissive: [0, 0, 0],
  doubleSided: true,
  unlit: false,
  maps: {},
});

export const triangles = (positions: number[], indices: number[], material: number): Mesh => ({
  name: '',
  primitive: 'triangles',
  indices: new Uint32Array(indices),
  positions: new Float32Array(positions),
  normals: null,
  tangents: null,
  uvs: [],
  colours: null,
  material,
  bones: [],
  morphTargets: [],
});
