// Light is worked out once, at points 16 texels apart on every face, and stored as small images.

import type { Level, Texture } from '../bsp/level.ts';
import { quakePalette } from '../bsp/palette.ts';
import type { Vec3 } from '../math/types.ts';
import * as v3 from '../math/v3.ts';
import { directLight } from './direct-light.ts';
import { IndirectLight, type Patch } from './indirect-light.ts';
import { lampsByFace } from './lamp-culling.ts';
import { RayCaster } from './light-rays.ts';
import type { Lights } from './light-sources.ts';
import type { Work } from './progress.ts';
import { SampleGrid } from './sample-grid.ts';
import { UNLIT } from './texture-mapping.ts';

/** The strength that shows a texture in its own colours, and the byte that stands for it. */
const FULL_STRENGTH = 256;
const FULL_BYTE = 128;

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
  const rays = new RayCaster(level);
  const lampsOf = lampsByFace(level, lights.lamps);
  const hasIndirect = lights.bounce > 0 || Math.max(...lights.sky) > 0;
  const directShare = hasIndirect ? 0.4 : 1;

  const baked: { face: number; grid: SampleGrid; light: Float32Array }[] = [];
  for (const [model, { firstFace, faceCount }] of level.models.entries()) {
    for (let face = firstFace; face < firstFace + faceCount; face++) {
      if (level.mappings[level.faces[face].mapping].flags & UNLIT) continue;
      const grid = new SampleGrid(level, level.faces[face], origins[model], rays);
      baked.push({ face, grid, light: directLight(grid, lampsOf(face), lights, rays) });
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
      yield directShare + 0.1 + ((0.9 - directShare) * done) / baked.length;
    }
  }

  level.lighting = new Uint8Array(3 * baked.reduce((sum, { grid }) => sum + sampleCount(grid), 0));
  let sample = 0;
  for (const { face, grid, light } of baked) {
    level.faces[face].styles = [0];
    level.faces[face].lightOffset = sample;
    for (let row = 1; row < grid.rows - 1; row++) {
      for (let column = 1; column < grid.columns - 1; column++) {
        level.lighting.set(bytesOf(light, 3 * (row * grid.columns + column), lights), 3 * sample++);
      }
    }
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
function bytesOf(light: Float32Array, at: number, { minimum, gamma }: Lights): number[] {
  const values = minimum.map(
    (least, channel) =>
      FULL_BYTE * (Math.max(0, least, light[at + channel]) / FULL_STRENGTH) ** (1 / gamma),
  );
  const dimming = 255 / Math.max(255, ...values);
  return values.map((value) => Math.round(value * dimming));
}
