// Quake's own lightmaps are grey. Colour came later, in a .lit file beside the level: eight bytes
// of header, then three bytes for each grey one.

import { describeFile } from './identify.ts';
import type { Level } from './level.ts';

/** "QLIT", and version 1. */
const HEADER = [0x51, 0x4c, 0x49, 0x54, 1, 0, 0, 0];

/** The colours in a .lit file, or nothing and a warning if they are not this level's. */
export function readLit(bytes: Uint8Array, samples: number, warnings: string[]) {
  if (!HEADER.every((byte, i) => bytes[i] === byte)) {
    const signed = HEADER.slice(0, 4).every((byte, i) => bytes[i] === byte);
    const kind = signed ? 'not of version 1' : describeFile(bytes);
    warnings.push(`The .lit file is ignored: it is ${kind}.`);
    return undefined;
  }
  const found = Math.floor((bytes.length - HEADER.length) / 3);
  if (found !== samples) {
    warnings.push(
      `The .lit file is ignored: it has ${found} samples and the level has ${samples}, ` +
        'so it was made for another build.',
    );
    return undefined;
  }
  return bytes.slice(HEADER.length, HEADER.length + samples * 3);
}

/** A level's coloured light, as the .lit file to keep beside its .bsp. */
export function writeLit(level: Level): Uint8Array {
  const bytes = new Uint8Array(HEADER.length + level.lighting.length);
  bytes.set(HEADER);
  bytes.set(level.lighting, HEADER.length);
  return bytes;
}

/** Three bytes a sample, from one. */
export function greyToColour(grey: Uint8Array): Uint8Array {
  const colour = new Uint8Array(grey.length * 3);
  for (let i = 0; i < grey.length; i++) {
    colour[i * 3] = colour[i * 3 + 1] = colour[i * 3 + 2] = grey[i];
  }
  return colour;
}

/** One byte a sample, from three: the brightest, so that a deep red room does not go dark. */
export function colourToGrey(colour: Uint8Array): Uint8Array {
  const grey = new Uint8Array(colour.length / 3);
  for (let i = 0; i < grey.length; i++) {
    grey[i] = Math.max(colour[i * 3], colour[i * 3 + 1], colour[i * 3 + 2]);
  }
  return grey;
}
