import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import { seededRandom } from '../math/index.ts';

const SIDE = 256;

/** For red, green and blue: how many bumps each octave has along a side. */
const OCTAVES = [[5, 11, 23], [32, 64], [256]];

/** Noise that tiles: broad in red, finer in green, and a different value in each texel in blue. */
export function noiseTexture(): DataTexture {
  const random = seededRandom(1);
  const data = new Uint8Array(4 * SIDE * SIDE);
  OCTAVES.forEach((octaves, channel) => {
    const layers = octaves.map((cells) =>
      valueNoise(cells, Float32Array.from({ length: cells ** 2 }, random)),
    );
    const total = 2 - 2 ** (1 - layers.length);
    for (let texel = 0; texel < SIDE * SIDE; texel++) {
      const x = (texel % SIDE) / SIDE;
      const y = Math.floor(texel / SIDE) / SIDE;
      const sum = layers.reduce((before, layer, i) => before + layer(x, y) / 2 ** i, 0);
      data[4 * texel + channel] = (255 * sum) / total;
    }
  });
  const texture = smoothTexture(data, SIDE, SIDE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  return texture;
}

/** Four bytes a texel, blended and with mip levels. */
export function smoothTexture(data: Uint8Array, width: number, height: number): DataTexture {
  const texture = new DataTexture(data, width, height);
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.anisotropy = 4;
  texture.needsUpdate = true;
  return texture;
}

/** Eases between the values at the corners of a grid that covers the unit square. */
function valueNoise(cells: number, values: Float32Array): (x: number, y: number) => number {
  const blend = (a: number, b: number, part: number) => a + (b - a) * part * part * (3 - 2 * part);
  const at = (column: number, row: number) => values[(row % cells) * cells + (column % cells)];
  return (x, y) => {
    const column = Math.floor(x * cells);
    const row = Math.floor(y * cells);
    const near = blend(at(column, row), at(column + 1, row), x * cells - column);
    const far = blend(at(column, row + 1), at(column + 1, row + 1), x * cells - column);
    return blend(near, far, y * cells - row);
  };
}
