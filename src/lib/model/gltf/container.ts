import type { GLTF } from '@gltf-transform/core';
import { HalfspaceError } from '../../math/error.ts';
import { decodeText } from '../identify.ts';

const GLB_MAGIC = 0x46546c67; // "glTF"
const JSON_CHUNK = 0x4e4f534a; // "JSON"
const BINARY_CHUNK = 0x004e4942; // "BIN\0"
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

/** A glTF file's description, and the buffer that a GLB carries after it. */
export interface Container {
  json: GLTF.IGLTF;
  binary: Uint8Array | null;
}

/** Opens a .glb or a .gltf, and checks that it is glTF 2. */
export function readContainer(bytes: Uint8Array): Container {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isGlb = bytes.length >= 4 && view.getUint32(0, true) === GLB_MAGIC;
  if (!isGlb) return { json: parseJson(bytes), binary: null };

  const chunks = readChunks(bytes, view);
  const json = chunks.get(JSON_CHUNK);
  if (!json) throw new HalfspaceError('corrupt', 'The GLB file has no JSON chunk.');
  return { json: parseJson(json), binary: chunks.get(BINARY_CHUNK) ?? null };
}

// #region readChunks
/** A GLB is a header (magic, version, length), then chunks (length, type, data). */
function readChunks(bytes: Uint8Array, view: DataView): Map<number, Uint8Array> {
  if (bytes.length < HEADER_BYTES) throw truncated('its header', HEADER_BYTES, bytes.length);
  const version = view.getUint32(4, true);
  if (version !== 2) throw wrongVersion(`${version}.0`);
  const length = view.getUint32(8, true);
  if (length > bytes.length) throw truncated('the whole', length, bytes.length);

  const chunks = new Map<number, Uint8Array>();
  let at = HEADER_BYTES;
  while (at + CHUNK_HEADER_BYTES <= length && chunks.size < 2) {
    const type = view.getUint32(at + 4, true);
    const start = at + CHUNK_HEADER_BYTES;
    at = start + view.getUint32(at, true);
    if (at > bytes.length) throw truncated('a chunk', at, bytes.length);
    if (type === JSON_CHUNK || type === BINARY_CHUNK) chunks.set(type, bytes.subarray(start, at));
  }
  return chunks;
}
// #endregion

function parseJson(bytes: Uint8Array): GLTF.IGLTF {
  // Some writers pad the JSON chunk with zeros, where the specification asks for spaces.
  const encodedInPairs = bytes[0] >= 0xfe;
  const end = encodedInPairs ? bytes.length : bytes.findLastIndex((byte) => byte !== 0) + 1;
  const text = decodeText(bytes.subarray(0, end));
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
  return { ...json, asset: { version: '2.0' } };
}

function truncated(part: string, needed: number, held: number): HalfspaceError {
  return new HalfspaceError(
    'truncated',
    `The GLB file is truncated: ${part} should end at byte ${needed}, but there are only ${held}.`,
  );
}

function wrongVersion(version: string): HalfspaceError {
  return new HalfspaceError(
    'unsupported',
    `This is glTF ${version}, which is not supported. Export it as glTF 2.0.`,
  );
}
