// A texture is stored alike in a level and in a .wad: a header, four mip levels and, for
// Half-Life, a palette.

import { HalfspaceError } from '../core/error.ts';
import type { Texture } from './level.ts';
import { checkDecodedSize } from './limits.ts';
import {
  joinParts,
  readName,
  readRecords,
  recordSize,
  viewOf,
  writeName,
  writeRecords,
} from './records.ts';

const HEADER = { name: ['u8', 16], width: 'u32', height: 'u32', offsets: ['u32', 4] } as const;
const HEADER_SIZE = recordSize(HEADER);
const PALETTE_SIZE = 256 * 3;
const MAX_SIDE = 8192;

/** Four bytes of colour, and a third more for the mip levels, rounded up. */
const DECODED_BYTES_PER_TEXEL = 6;
const DECODED_BYTES_PER_HEADER = 1024;

/** Reads the texture at the start of `bytes`. Its pixels are views of them, not copies. */
export function readTexture(bytes: Uint8Array, ownPalette: boolean, what: string): Texture {
  const part = (offset: number, length: number) => {
    if (offset + length > bytes.length) {
      throw new HalfspaceError('corrupt', `${what} runs past the end of its lump.`);
    }
    return bytes.subarray(offset, offset + length);
  };
  const [{ name, width, height, offsets }] = readRecords(part(0, HEADER_SIZE), HEADER, what);
  if (width > MAX_SIDE || height > MAX_SIDE) {
    const message = `${what} is ${width} by ${height} texels. The limit is ${MAX_SIDE} a side.`;
    throw new HalfspaceError('limit-exceeded', message);
  }
  const texture: Texture = { name: readName(name), width, height, mips: [] };
  if (offsets[0] === 0 || width * height === 0) return texture;

  texture.mips = offsets.map((offset, mip) => part(offset, (width >> mip) * (height >> mip)));
  if (ownPalette) {
    const end = offsets[3] + texture.mips[3].length;
    const colours = Math.min(256, viewOf(part(end, 2)).getUint16(0, true));
    texture.palette = new Uint8Array(PALETTE_SIZE);
    texture.palette.set(part(end + 2, colours * 3));
  }
  return texture;
}

/** The reverse of `readTexture`. With a palette, it is in Half-Life's form. */
export function writeTexture(texture: Texture, palette?: Uint8Array): Uint8Array {
  const { name, width, height, mips } = texture;
  const sized = mips.every((pixels, mip) => pixels.length === (width >> mip) * (height >> mip));
  if (!sized || (mips.length !== 0 && mips.length !== 4)) {
    const message = `Texture "${name}" needs four mip levels, from ${width} by ${height} down.`;
    throw new HalfspaceError('invalid-argument', message);
  }
  const parts = palette && mips.length > 0 ? [...mips, Uint8Array.of(0, 1), palette] : mips;
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, HEADER_SIZE));
  const offsets = [0, 0, 0, 0];
  let at = HEADER_SIZE;
  parts.forEach((part, i) => {
    offsets[i] = at;
    bytes.set(part, at);
    at += part.length;
  });
  bytes.set(writeRecords([{ name: writeName(name, 16), width, height, offsets }], HEADER, name));
  return bytes;
}

/** A level's texture lump: a count, that many offsets (-1 for a missing texture), the textures. */
export function readTextureLump(lump: Uint8Array, ownPalettes: boolean): (Texture | null)[] {
  if (lump.length === 0) return [];
  const view = viewOf(lump);
  const count = lump.length < 4 ? Infinity : view.getUint32(0, true);
  if (4 + count * 4 > lump.length) {
    throw new HalfspaceError('corrupt', 'The textures lump lists more textures than it can hold.');
  }
  checkDecodedSize(count * DECODED_BYTES_PER_HEADER, 'textures');
  const copy = lump.slice();
  let texels = 0;
  return Array.from({ length: count }, (_, i) => {
    const offset = view.getInt32(4 + i * 4, true);
    if (offset < 0) return null;
    const texture = readTexture(copy.subarray(offset), ownPalettes, `Texture ${i}`);
    texels += texture.mips[0]?.length ?? 0;
    checkDecodedSize(texels * DECODED_BYTES_PER_TEXEL, 'textures');
    return texture;
  });
}

/** The reverse of `readTextureLump`, given each texture's bytes. */
export function writeTextureLump(textures: (Uint8Array | null)[]): Uint8Array {
  const parts = textures.map((texture) => texture ?? new Uint8Array());
  const { bytes, places } = joinParts(4 + textures.length * 4, parts);
  const view = viewOf(bytes);
  view.setUint32(0, textures.length, true);
  places.forEach(({ offset }, i) => view.setInt32(4 + i * 4, textures[i] ? offset : -1, true));
  return bytes;
}
