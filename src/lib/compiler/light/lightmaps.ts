// Light is worked out once, at points 16 texels apart on every face, and stored as small images.

import type { Level, Texture } from '../../bsp/level.ts';
import { quakePalette } from '../../bsp/palette.ts';
import type { Vec3 } from '../../math/types.ts';
import * as v3 from '../../math/v3.ts';
import { directLight } from './direct-light.ts';
import { IndirectLight, type Patch } from './indirect-light.ts';
import { lampsByFace } from './lamp-culling.ts';
import { RayCaster } from './light-rays.ts';
import type { Lights } from './light-sources.ts';
import { MAX_STYLES_PER_FACE, STEADY } from './light-styles.ts';
import type { Work } from '../progress.ts';
import { SampleGrid } from './sample-grid.ts';
import { UNLIT } from '../map/texture-mapping.ts';

/** The strength that shows a texture in its own colours, and the byte that stands for it. */
const FULL_STRENGTH = 256;
const FULL_BYTE = 128;

/** A face's light, in strengths. */
interface Baked {
  model: number;
  face: number;
  grid: SampleGrid;
  /** By style. */
  layers: Map<number, Float32Array>;
  /** The steady layer, which alone bounces. */
  light: Float32Array;
}

/**
 * Fills in a level's lighting.
 *
 * 1. Lay a grid of samples on each face, and add up the lamps and the sun that each one can see.
 * 2. If the map asks for it, bounce that light between the faces, and gather it with the sky's.
 * 3. Turn strengths into bytes.
 *
 * @param origins - Where each model stands.
 */
export function* bakeLightmaps(level: Level, lights: Lights, origins: Vec3[]): Work {
  const rays = new RayCaster(level, lights.shadowCasters, origins);
  const lampsOf = lampsByFace(level, lights.lamps);
  const hasIndirect = lights.bounce > 0 || Math.max(...lights.sky) > 0;
  const directShare = hasIndirect ? 0.4 : 0.99;

  const baked: Baked[] = [];
  for (const [model, { firstFace, faceCount }] of level.models.entries()) {
    for (let face = firstFace; face < firstFace + faceCount; face++) {
      if (level.mappings[level.faces[face].mapping].flags & UNLIT) continue;
      const grid = new SampleGrid(level, level.faces[face], origins[model], rays);
      const layers = directLight(grid, lampsOf(face), lights, rays);
      baked.push({ model, face, grid, layers, light: layers.get(STEADY)! });
      yield (directShare * face) / level.faces.length;
    }
  }

  if (hasIndirect) {
    const indirect = new IndirectLight(level, rays, lights.sky);
    const reflectances = level.textures.map((texture) => reflectanceOf(texture, lights));
    const patches = (lights.bounce > 0 ? baked : []).map(({ face, grid, light }): Patch => {
      const { texture } = level.mappings[level.faces[face].mapping];
      return { face, grid, direct: meanOf(grid, light), reflectance: reflectances[texture] };
    });
    for (const fraction of indirect.bounce(patches)) yield directShare + 0.1 * fraction;
    for (const [done, { grid, light }] of baked.entries()) {
      indirect.gather(grid, light);
      yield directShare + 0.1 + ((0.89 - directShare) * done) / baked.length;
    }
  }

  yield* storeLightmaps(level, baked, lights);
}

/** Turns strengths into bytes. A face's lightmaps lie back to back. */
function* storeLightmaps(level: Level, baked: Baked[], { minimums, gamma }: Lights): Work {
  let samples = 0;
  for (const { face, grid, layers } of baked) {
    foldFaintestStyles(layers);
    level.faces[face].styles = [...layers.keys()];
    level.faces[face].lightOffset = samples;
    samples += layers.size * sampleCount(grid);
  }

  level.lighting = new Uint8Array(3 * samples);
  let written = 0;
  for (const { model, grid, layers } of baked) {
    for (const [style, light] of layers) {
      const minimum: Vec3 = style === STEADY ? minimums[model] : [0, 0, 0];
      for (let row = 1; row < grid.rows - 1; row++) {
        for (let column = 1; column < grid.columns - 1; column++) {
          const at = 3 * (row * grid.columns + column);
          level.lighting.set(bytesOf(light, at, minimum, gamma), 3 * written++);
        }
      }
    }
    yield 0.99;
  }
}

/** Where more styles fall on a face than the file has room for, the faintest become steady. */
function foldFaintestStyles(layers: Map<number, Float32Array>): void {
  if (layers.size <= MAX_STYLES_PER_FACE) return;
  const steady = layers.get(STEADY)!;
  const total = (light: Float32Array) => light.reduce((sum, value) => sum + value, 0);
  const others = [...layers].filter(([style]) => style !== STEADY);
  others.sort((a, b) => total(b[1]) - total(a[1]));
  for (const [style, light] of others.slice(MAX_STYLES_PER_FACE - 1)) {
    light.forEach((value, i) => (steady[i] += value));
    layers.delete(style);
  }
}

function sampleCount({ columns, rows }: SampleGrid): number {
  return (columns - 2) * (rows - 2);
}

function meanOf(grid: SampleGrid, light: Float32Array): Vec3 {
  const sum: Vec3 = [0, 0, 0];
  for (let i = 0; i < light.length; i++) sum[i % 3] += light[i];
  return v3.scale(sum, 1 / sampleCount(grid));
}

/** A texture's mean colour. Half of the hue is taken out: all of it makes rooms look stained. */
function reflectanceOf(texture: Texture | null, { bounce, gamma }: Lights): Vec3 {
  const pixels = texture?.mips.at(-1) ?? [];
  const palette = texture?.palette ?? quakePalette();
  const mean: Vec3 = [0, 0, 0];
  for (const pixel of pixels) {
    for (let channel = 0; channel < 3; channel++) {
      mean[channel] += (palette[3 * pixel + channel] / 255) ** gamma / pixels.length;
    }
  }
  const grey = (mean[0] + mean[1] + mean[2]) / 3;
  return v3.scale(v3.lerp(mean, [grey, grey, grey], 0.5), bounce);
}

/** What is too bright for a byte is dimmed as a whole, so that it keeps its hue. */
function bytesOf(light: Float32Array, at: number, minimum: Vec3, gamma: number): number[] {
  const values = minimum.map(
    (least, channel) =>
      FULL_BYTE * (Math.max(0, least, light[at + channel]) / FULL_STRENGTH) ** (1 / gamma),
  );
  const dimming = 255 / Math.max(255, ...values);
  return values.map((value) => Math.round(value * dimming));
}
