import { HalfspaceError } from '../core/error.ts';
import { asBytes } from '../core/bytes.ts';
import { MAX_DECODED_BYTES, MAX_FILE_BYTES } from '../core/limits.ts';

/** The bytes of a file, once they are known to be bytes and within the limit. */
export function fileBytes(input: Uint8Array | ArrayBuffer, what: string): Uint8Array {
  const bytes = asBytes(input);
  if (!bytes) {
    throw new HalfspaceError('invalid-argument', `Pass the ${what}'s bytes, as a Uint8Array.`);
  }
  if (bytes.byteLength > MAX_FILE_BYTES) {
    const size = Math.ceil(bytes.byteLength / 2 ** 20);
    throw new HalfspaceError('limit-exceeded', `The ${what} is ${size} MB. The limit is 256 MB.`);
  }
  return bytes;
}

/** Refuses to decode something that would take too much memory. */
export function checkDecodedSize(bytes: number, what: string): void {
  if (!(bytes <= MAX_DECODED_BYTES)) {
    const message = `The ${what} would take more than the limit of 1 GB once decoded.`;
    throw new HalfspaceError('limit-exceeded', message);
  }
}
