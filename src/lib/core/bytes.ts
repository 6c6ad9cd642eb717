// What the readers of levels, maps and models share: their limits, and a file as bytes or text.

export const MAX_FILE_BYTES = 256 * 2 ** 20;
export const MAX_DECODED_BYTES = 2 ** 30;

/** The most nodes on a path from a root to a leaf. */
export const MAX_TREE_DEPTH = 4096;

/** A plain view of the bytes (never a Node Buffer, whose `slice` does not copy), or null. */
export function asBytes(data: unknown): Uint8Array | null {
  if (ArrayBuffer.isView(data)) {
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  }
  return data instanceof ArrayBuffer ? new Uint8Array(data) : null;
}

/** The encoding that a byte order mark announces, if the file begins with one. */
export function markedEncoding(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return 'utf-8';
  return null;
}

/** Editors save text as UTF-8, as UTF-16 with a mark, or in Windows's old Western encoding. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(markedEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder(markedEncoding(bytes) ?? 'windows-1252').decode(bytes);
  }
}
