import { HalfspaceError } from '../math/error.ts';

const MAX_FILE_BYTES = 256 * 2 ** 20;
const MAX_DECODED_BYTES = 2 ** 30;

/** The most nodes on a path from a root to a leaf. */
export const MAX_TREE_DEPTH = 4096;

/** The bytes of a file, once they are known to be bytes and within the limit. */
export function fileBytes(input: Uint8Array | ArrayBuffer, what: string): Uint8Array {
  const bytes = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  if (!ArrayBuffer.isView(bytes)) {
    throw new HalfspaceError('invalid-argument', `Pass the ${what}'s bytes, as a Uint8Array.`);
  }
  if (bytes.byteLength > MAX_FILE_BYTES) {
    const size = Math.ceil(bytes.byteLength / 2 ** 20);
    throw new HalfspaceError('limit-exceeded', `The ${what} is ${size} MB. The limit is 256 MB.`);
  }
  // Not a Node Buffer, whose `slice` does not copy.
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Refuses to decode something that would take too much memory. */
export function checkDecodedSize(bytes: number, what: string): void {
  if (!(bytes <= MAX_DECODED_BYTES)) {
    const message = `The ${what} would take more than the limit of 1 GB once decoded.`;
    throw new HalfspaceError('limit-exceeded', message);
  }
}
