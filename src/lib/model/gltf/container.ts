import type { GLTF } from '@gltf-transform/core';
import { HalfspaceError } from '../../core/error.ts';
import { decodeText } from '../../core/text.ts';
import { isGlb, readChunks, wrongVersion } from './chunks.ts';

/** A glTF file's description, and the buffer that a GLB carries after it. */
export interface Container {
  json: GLTF.IGLTF;
  binary: Uint8Array | null;
}

/** Opens a .glb or a .gltf, and checks that it is glTF 2. */
export function readContainer(bytes: Uint8Array, warnings?: string[]): Container {
  if (!isGlb(bytes)) return { json: parseJson(decodeText(bytes, warnings)), binary: null };

  const chunks = readChunks(bytes);
  const [json, binary] = ['JSON', 'BIN'].map((type) => {
    const data = chunks.find((chunk) => chunk.type === type)?.data;
    return data ? bytes.subarray(data.start, data.end) : null;
  });
  if (!json) throw new HalfspaceError('corrupt', 'The GLB file has no JSON chunk.');
  // Some writers pad the JSON chunk with zeros, where the specification asks for spaces.
  const unpadded = json.subarray(0, json.findLastIndex((byte) => byte !== 0) + 1);
  return { json: parseJson(decodeText(unpadded, warnings)), binary };
}

function parseJson(text: string): GLTF.IGLTF {
  let json: Partial<GLTF.IGLTF> | null;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    const reason = (cause as Error).message;
    const brackets = text.replace(/"[^"\\]*(\\.[^"\\]*)*("|\\?$)/gs, '');
    if (brackets.split('{').length > brackets.split('}').length) {
      const message = 'The file is truncated: its JSON stops before the end.';
      throw new HalfspaceError('truncated', message, { cause });
    }
    throw new HalfspaceError('corrupt', `The file's JSON is not valid: ${reason}.`, { cause });
  }

  const version: unknown = json?.asset?.version;
  if (typeof version !== 'string' && typeof version !== 'number') {
    throw new HalfspaceError(
      'wrong-format',
      'This is JSON, but not glTF: it has no asset.version.',
    );
  }
  if (parseInt(String(version)) !== 2) throw wrongVersion(String(version));
  // Minor versions only add to 2.0, and a file that depends on the additions says so.
  const needed = json?.asset?.minVersion;
  if (typeof needed === 'string' && parseFloat(needed) > 2) throw wrongVersion(needed);
  return json as GLTF.IGLTF;
}
