// A small .gltf as exporters leave it: its buffer in a file of its own, in a folder with a space.

import { readGlb } from 'halfspace/model';
import { houseFile } from '../../src/widgets/figures/skeletons/shared/house.ts';

const glb = readGlb(houseFile());
const { start, end } = glb.chunks[1].data;

export const houseBuffer = Buffer.from(glb.bytes.subarray(start, end));

export function houseGltf(changes = {}) {
  const buffers = [{ uri: 'my%20data/House.BIN', byteLength: end - start }];
  return Buffer.from(JSON.stringify({ ...glb.json, buffers, ...changes }));
}
