// A GLB file as it lies on the disk, for looking inside one. `loadModel` is for using one.

import { HalfspaceError } from '../../core/error.ts';
import { asBytes } from '../../core/bytes.ts';
import { checkFileSize } from '../limits.ts';
import { isGlb, readChunks, type GlbChunk } from './chunks.ts';
import { readContainer } from './container.ts';

/** A stretch of a buffer, as the JSON gives it. */
export interface GlbBufferView {
  /** Which buffer. In a GLB, buffer 0 is the binary chunk. */
  buffer: number;
  /** Where it begins in that buffer. By default 0. */
  byteOffset?: number;
  /** How long it is. */
  byteLength: number;
  /** Bytes from the start of one element to the next. By default they are packed tight. */
  byteStride?: number;
}

/** How to read a buffer view as numbers, as the JSON gives it. */
export interface GlbAccessor {
  /** Which view. With none, every number is 0. */
  bufferView?: number;
  /** Where the first element begins in the view. By default 0. */
  byteOffset?: number;
  /** OpenGL's code for the type of one number, such as 5126 for a 32-bit float. */
  componentType: number;
  /** Whether whole numbers stand for fractions of the largest that their type can hold. */
  normalized?: boolean;
  /** How many elements. */
  count: number;
  /** The shape of an element, such as `'VEC3'`. */
  type: string;
  /** Elements that are replaced after reading. */
  sparse?: {
    /** How many. */
    count: number;
    /** Which. */
    indices: Pick<GlbAccessor, 'bufferView' | 'byteOffset' | 'componentType'>;
    /** By what. */
    values: Pick<GlbAccessor, 'bufferView' | 'byteOffset'>;
  };
}

/** An opened GLB file. */
export interface Glb {
  /** The whole file. Every `ByteRange` counts from its start. */
  bytes: Uint8Array;
  /** Its chunks, in order. */
  chunks: GlbChunk[];
  /** The JSON chunk, parsed. An entry is checked only when it is read. */
  json: {
    /** The file's accessors. */
    accessors?: GlbAccessor[];
    /** The file's buffer views. */
    bufferViews?: GlbBufferView[];
    [key: string]: unknown;
  };
}

/** Finds a GLB file's chunks, and parses its JSON. `readAccessor` then reads its numbers. */
export function readGlb(file: Uint8Array | ArrayBuffer): Glb {
  const bytes = asBytes(file);
  if (!bytes) throw new HalfspaceError('invalid-argument', "readGlb takes a file's bytes.");
  checkFileSize(bytes, 'The file');
  if (!isGlb(bytes)) {
    throw new HalfspaceError('wrong-format', 'This is not a GLB file, which begins with "glTF".');
  }
  return { bytes, chunks: readChunks(bytes), json: { ...readContainer(bytes).json } };
}
