import type { GLTF } from '@gltf-transform/core';
import { HalfspaceError } from '../../core/error.ts';
import { corrupt, isCount, type Budget } from '../limits.ts';

export const MESHOPT_EXTENSIONS = ['EXT_meshopt_compression', 'KHR_meshopt_compression'];

/** What the extension says about a buffer or a view. */
interface Compression {
  /** On a buffer: it stands in for the decoded bytes, and need not exist. */
  fallback?: boolean;
  buffer: number;
  byteOffset?: number;
  byteLength: number;
  byteStride: number;
  count: number;
  mode: string;
  filter?: string;
}

export function meshoptOf({ extensions }: GLTF.IProperty): Compression | undefined {
  return MESHOPT_EXTENSIONS.map((name) => extensions?.[name] as Compression).find(Boolean);
}

/** Decodes each compressed view into a new buffer, and points the view there. */
export async function expandMeshopt(
  json: GLTF.IGLTF,
  buffers: Uint8Array[],
  budget: Budget,
): Promise<void> {
  for (const [index, view] of (json.bufferViews ?? []).entries()) {
    const packed = meshoptOf(view);
    if (!packed) continue;
    const { buffer, byteOffset = 0, byteLength, byteStride, count, mode, filter } = packed;
    const what = `meshopt data of buffer view ${index}`;
    const isCounts = [buffer, byteOffset, byteLength, byteStride, count].every(isCount);
    if (!isCounts || !buffers[buffer] || !isDecodable(packed)) {
      throw corrupt(`The ${what} has no valid buffer, size or mode.`);
    }
    if (byteOffset + byteLength > buffers[buffer].length) {
      throw new HalfspaceError('truncated', `Buffer ${buffer} is truncated, within the ${what}.`);
    }
    budget.spend(count * byteStride * 2, `the ${what}`);

    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    const source = buffers[buffer].subarray(byteOffset, byteOffset + byteLength);
    const decoded = new Uint8Array(count * byteStride);
    try {
      MeshoptDecoder.decodeGltfBuffer(decoded, count, byteStride, source, mode, filter);
    } catch (cause) {
      throw new HalfspaceError('corrupt', `The ${what} is damaged.`, { cause });
    }
    json.buffers?.push({ byteLength: decoded.length });
    view.buffer = buffers.push(decoded) - 1;
    view.byteOffset = 0;
    view.byteLength = decoded.length;
  }
}

/** The decoder trusts these, and all models share its memory. */
function isDecodable({ mode, byteStride, count, filter = 'NONE' }: Compression): boolean {
  if (mode === 'INDICES' || (mode === 'TRIANGLES' && count % 3 === 0)) {
    return (byteStride === 2 || byteStride === 4) && filter === 'NONE';
  }
  if (mode !== 'ATTRIBUTES' || byteStride % 4 !== 0 || byteStride < 4) return false;
  if (filter === 'QUATERNION') return byteStride === 8;
  if (filter === 'OCTAHEDRAL' || filter === 'COLOR') return byteStride <= 8;
  return byteStride <= 256 && (filter === 'NONE' || filter === 'EXPONENTIAL');
}
