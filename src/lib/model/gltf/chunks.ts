import { HalfspaceError } from '../../core/error.ts';

const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
/** Two chunks are defined. Room is left for extensions, but not for a file of nothing else. */
const MAX_CHUNKS = 64;

/** Some of a file's bytes, counted from the start of the file. */
export interface ByteRange {
  /** The first byte. */
  start: number;
  /** The byte after the last. */
  end: number;
}

/** One of the parts that follow a GLB file's 12-byte header. */
export interface GlbChunk {
  /** `'JSON'`, `'BIN'`, or the letters of some extension's own. */
  type: string;
  /** Its length and its type, four bytes each. */
  header: ByteRange;
  /** What it holds. */
  data: ByteRange;
}

const letters = (bytes: Uint8Array, at: number) =>
  String.fromCharCode(...bytes.subarray(at, at + 4)).replaceAll('\0', '');

export const isGlb = (bytes: Uint8Array) => letters(bytes, 0) === 'glTF';

// #region readChunks
/** A GLB is a header (magic, version, length), then chunks (length, type, data). */
export function readChunks(bytes: Uint8Array): GlbChunk[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < HEADER_BYTES) throw truncated('its header', HEADER_BYTES, bytes.length);
  const version = view.getUint32(4, true);
  if (version !== 2) throw wrongVersion(`${version}.0`);
  const length = view.getUint32(8, true);
  if (length > bytes.length) throw truncated('the whole', length, bytes.length);

  const chunks: GlbChunk[] = [];
  let at = HEADER_BYTES;
  while (at + CHUNK_HEADER_BYTES <= length && chunks.length < MAX_CHUNKS) {
    const start = at + CHUNK_HEADER_BYTES;
    const end = start + view.getUint32(at, true);
    if (end > bytes.length) throw truncated('a chunk', end, bytes.length);
    const type = letters(bytes, at + 4);
    chunks.push({ type, header: { start: at, end: start }, data: { start, end } });
    at = end;
  }
  return chunks;
}
// #endregion

function truncated(part: string, needed: number, held: number): HalfspaceError {
  return new HalfspaceError(
    'truncated',
    `The GLB file is truncated: ${part} should end at byte ${needed}, but there are only ${held}.`,
  );
}

export function wrongVersion(version: string): HalfspaceError {
  return new HalfspaceError(
    'unsupported',
    `This is glTF ${version}, which is not supported. Export it as glTF 2.0.`,
  );
}
