// Numbers and text, to and from little-endian bytes.

import { HalfspaceError } from '../math/error.ts';
import type { Vec3 } from '../math/types.ts';

const encoder = new TextEncoder();
// `ignoreBOM` keeps a leading U+FEFF in the text, in spite of its name.
const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export class ByteWriter {
  readonly #bytes: Uint8Array<ArrayBuffer>;
  readonly #view: DataView;
  #length = 0;

  constructor(capacity: number) {
    this.#bytes = new Uint8Array(capacity);
    this.#view = new DataView(this.#bytes.buffer);
  }

  uint8(value: number): this {
    this.#view.setUint8(this.#advance(1), value);
    return this;
  }

  uint16(value: number): this {
    this.#view.setUint16(this.#advance(2), value, true);
    return this;
  }

  uint32(value: number): this {
    this.#view.setUint32(this.#advance(4), value, true);
    return this;
  }

  float(value: number): this {
    this.#view.setFloat32(this.#advance(4), value, true);
    return this;
  }

  vector([x, y, z]: Vec3): this {
    return this.float(x).float(y).float(z);
  }

  /** The count of bytes, then the UTF-8. */
  text(value: string): this {
    const utf8 = encoder.encode(value);
    this.uint16(utf8.length);
    this.#bytes.set(utf8, this.#advance(utf8.length));
    return this;
  }

  /** Fills in a number that was not known when its place was written. */
  patchUint16(at: number, value: number): void {
    this.#view.setUint16(at, value, true);
  }

  get length(): number {
    return this.#length;
  }

  clear(): this {
    this.#length = 0;
    return this;
  }

  copy(): Uint8Array<ArrayBuffer> {
    return this.#bytes.slice(0, this.#length);
  }

  #advance(count: number): number {
    this.#length += count;
    return this.#length - count;
  }
}

/** Reads bytes from a stranger: it throws rather than pass the end or return a NaN. */
export class ByteReader {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get done(): boolean {
    return this.#at === this.#bytes.length;
  }

  uint8(): number {
    return this.#view.getUint8(this.#advance(1));
  }

  uint16(): number {
    return this.#view.getUint16(this.#advance(2), true);
  }

  uint32(): number {
    return this.#view.getUint32(this.#advance(4), true);
  }

  float(): number {
    const value = this.#view.getFloat32(this.#advance(4), true);
    if (!Number.isFinite(value)) throw new HalfspaceError('corrupt', `A frame holds ${value}.`);
    return value;
  }

  vector(): Vec3 {
    return [this.float(), this.float(), this.float()];
  }

  text(): string {
    const utf8 = this.bytes(this.uint16());
    try {
      return decoder.decode(utf8);
    } catch (cause) {
      throw new HalfspaceError('corrupt', 'A frame holds text that is not UTF-8.', { cause });
    }
  }

  bytes(count: number): Uint8Array {
    const start = this.#advance(count);
    return this.#bytes.subarray(start, start + count);
  }

  #advance(count: number): number {
    if (this.#at + count > this.#bytes.length) {
      throw new HalfspaceError('truncated', 'A frame ends in the middle of a message.');
    }
    this.#at += count;
    return this.#at - count;
  }
}

export function concatenate(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
