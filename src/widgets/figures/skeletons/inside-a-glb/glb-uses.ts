// What a GLB file spends its bytes on. The JSON is unchecked, so nothing here trusts its shape.

import type { ByteRange, Glb } from 'halfspace/model';

export type Use = 'JSON' | 'vertices' | 'indices' | 'skins' | 'keys' | 'pictures' | 'other';

type Entry = Record<string, unknown>;

const entryOf = (value: unknown) => (typeof value === 'object' && value ? value : {}) as Entry;
const listOf = (value: unknown) => (Array.isArray(value) ? value.map(entryOf) : []);

/** For each accessor that something names, its use and what it is called there. */
export function accessorUses({ json }: Glb): Map<unknown, { use: Use; name: string }> {
  const uses = new Map<unknown, { use: Use; name: string }>();
  for (const primitive of listOf(json.meshes).flatMap((mesh) => listOf(mesh.primitives))) {
    uses.set(primitive.indices, { use: 'indices', name: 'indices' });
    for (const attributes of [entryOf(primitive.attributes), ...listOf(primitive.targets)]) {
      for (const [name, accessor] of Object.entries(attributes))
        uses.set(accessor, { use: 'vertices', name });
    }
  }
  for (const skin of listOf(json.skins)) {
    uses.set(skin.inverseBindMatrices, { use: 'skins', name: 'inverse bind matrices' });
  }
  for (const sampler of listOf(json.animations).flatMap((clip) => listOf(clip.samplers))) {
    uses.set(sampler.input, { use: 'keys', name: 'times of keys' });
    uses.set(sampler.output, { use: 'keys', name: 'values of keys' });
  }
  return uses;
}

/** The JSON chunk and the buffer views of the binary chunk, with neighbours of one use joined. */
export function rangesOf(glb: Glb): (ByteRange & { use: Use })[] {
  const accessors = accessorUses(glb);
  const views = new Map<unknown, Use | undefined>();
  for (const [at, { bufferView }] of listOf(glb.json.accessors).entries()) {
    views.set(bufferView, accessors.get(at)?.use ?? views.get(bufferView));
  }
  for (const { bufferView } of listOf(glb.json.images)) views.set(bufferView, 'pictures');

  const binary = glb.chunks.find(({ type }) => type === 'BIN')?.data ?? { start: 0, end: 0 };
  const inChunk = listOf(glb.json.bufferViews).flatMap(
    ({ buffer, byteOffset = 0, byteLength }, at) => {
      if (buffer !== 0 || typeof byteOffset !== 'number' || typeof byteLength !== 'number')
        return [];
      const start = binary.start + byteOffset;
      const end = start + byteLength;
      return start >= binary.start && start < end && end <= binary.end
        ? [{ start, end, use: views.get(at) ?? 'other' }]
        : [];
    },
  );

  const ranges: (ByteRange & { use: Use })[] = [{ ...glb.chunks[0].data, use: 'JSON' }];
  for (const range of inChunk.sort((a, b) => a.start - b.start)) {
    const last = ranges[ranges.length - 1];
    if (last.use === range.use) last.end = Math.max(last.end, range.end);
    else ranges.push(range);
  }
  return ranges;
}
