/** A plain view of the bytes (never a Node Buffer, whose `slice` does not copy), or null. */
export function asBytes(data: unknown): Uint8Array | null {
  if (ArrayBuffer.isView(data)) {
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  }
  return data instanceof ArrayBuffer ? new Uint8Array(data) : null;
}
