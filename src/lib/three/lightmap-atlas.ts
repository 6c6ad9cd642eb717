import { DataTexture, LinearFilter } from 'three';
import type { Level, LightmapGrid } from '../bsp/level.ts';
import { lightmapGrid } from '../bsp/lightmap.ts';
import { HalfspaceError } from '../core/error.ts';

/** Where one face's lightmaps lie in the atlas: side by side, from this corner to the right. */
export interface Tile {
  x: number;
  y: number;
  grid: LightmapGrid;
}

/** All a level's lightmaps in one texture, so that they never force a new draw call. */
export interface LightmapAtlas {
  texture: DataTexture;
  /** By face. A face without lightmaps has none. */
  tiles: (Tile | undefined)[];
}

/** In samples. Nearly every graphics card takes a texture of this size. */
const MAX_SIDE = 8192;

/**
 * Packs the lightmaps on shelves, tallest first. They need no gaps: a face's corners lie within its
 * outermost samples, so filtering never reaches a neighbour.
 */
export function packLightmaps(level: Level): LightmapAtlas {
  const tiles = level.faces.map((face) => {
    const lit = face.lightOffset >= 0 && face.styles.length > 0 && level.lighting.length > 0;
    return lit ? { x: 0, y: 0, grid: lightmapGrid(level, face) } : undefined;
  });
  const strips = tiles
    .flatMap((tile, i) => (tile ? { tile, face: level.faces[i] } : []))
    .map((strip) => ({ ...strip, width: strip.tile.grid.width * strip.face.styles.length }))
    .sort((a, b) => b.tile.grid.height - a.tile.grid.height);
  const area = strips.reduce((sum, strip) => sum + strip.width * strip.tile.grid.height, 0);
  const width = strips.reduce(
    (widest, strip) => Math.max(widest, strip.width),
    Math.ceil(Math.sqrt(area)) || 1,
  );

  let x = 0;
  let y = 0;
  let height = 1;
  for (const strip of strips) {
    if (x + strip.width > width) {
      x = 0;
      y = height;
    }
    strip.tile.x = x;
    strip.tile.y = y;
    x += strip.width;
    height = Math.max(height, y + strip.tile.grid.height);
  }
  if (width > MAX_SIDE || height > MAX_SIDE) {
    const message = `The lightmaps need ${width} by ${height} samples. The limit is ${MAX_SIDE} a side.`;
    throw new HalfspaceError('limit-exceeded', message);
  }

  const pixels = new Uint8Array(width * height * 4).fill(255);
  for (const { tile, face } of strips) {
    let from = face.lightOffset * 3;
    for (let layer = 0; layer < face.styles.length; layer++) {
      for (let row = 0; row < tile.grid.height; row++) {
        let to = ((tile.y + row) * width + tile.x + layer * tile.grid.width) * 4;
        for (let column = 0; column < tile.grid.width; column++, from += 3, to += 4) {
          pixels[to] = level.lighting[from];
          pixels[to + 1] = level.lighting[from + 1];
          pixels[to + 2] = level.lighting[from + 2];
        }
      }
    }
  }
  const texture = new DataTexture(pixels, width, height);
  texture.minFilter = LinearFilter;
  texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return { texture, tiles };
}
