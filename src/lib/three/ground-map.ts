// One picture of the whole grounds from above: the terrain's lightmap, painted when a level opens.
// Nothing outdoors that casts a shadow ever moves, so no shadow costs anything after that.

import { fromQuake, type Level } from '../bsp/index.ts';
import type { Grounds, Tree } from '../grounds/grounds.ts';
import { clamp, v3, type Vec2, type Vec3 } from '../math/index.ts';
import { sizeOf, terrainHeight } from '../grounds/floor.ts';
import { surfaceKind } from './level-images.ts';
import { SHADOW_BALLS } from './tree-shapes.ts';

/** The channels. Each runs from 0, for none, to 255. */
export const SHADOW = 0;
export const SHELTER = 1;
const GRAVEL = 2;

const TEXELS_PER_METRE = 8;
const MAX_SIDE = 1024;

/** The sine of the lowest sun that casts shadows. */
const LOWEST_SUN = 0.1;

/** In metres. Paving and whatever else is no higher than this casts no shadow. */
const KERB = 0.2;

/** In metres. A path fades out over this much. */
const VERGE = 0.8;

/** Where the sun is hidden, where the sky is, and where the paths run. */
export class GroundMap {
  readonly width: number;
  readonly height: number;
  /** Four bytes a texel. Rows run along x, and the first has the least z. */
  readonly data: Uint8Array;

  readonly #corner: Vec2;
  /** The size of a texel, in metres. */
  readonly #step: Vec2;

  constructor(level: Level, grounds: Grounds, towardsSun: Vec3) {
    const size = sizeOf(grounds);
    [this.width, this.height] = size.map((side) =>
      Math.min(MAX_SIDE, Math.ceil(side * TEXELS_PER_METRE)),
    );
    this.data = new Uint8Array(4 * this.width * this.height);
    this.#corner = [grounds.position[0] - size[0] / 2, grounds.position[2] - size[1] / 2];
    this.#step = [size[0] / this.width, size[1] / this.height];

    for (const path of grounds.paths) this.#paintPath(path);
    if (towardsSun[1] < LOWEST_SUN) return;
    this.#shadeBuilding(level, grounds.position[1], towardsSun);
    for (const tree of grounds.trees) this.#shadeTree(tree, grounds, towardsSun);
  }

  /** A channel at a place in the world, from 0 to 1. */
  at(channel: number, x: number, z: number): number {
    const column = clamp(Math.round(this.#texel(x, 0)), 0, this.width - 1);
    const row = clamp(Math.round(this.#texel(z, 1)), 0, this.height - 1);
    return this.data[4 * (row * this.width + column) + channel] / 255;
  }

  #paintPath({ from, to, width }: Grounds['paths'][number]): void {
    const [stepX, , stepZ] = v3.subtract(to, from);
    const squared = stepX ** 2 + stepZ ** 2 || 1;
    const reach = Math.sqrt(squared) / 2 + width / 2 + VERGE;
    this.#stamp(GRAVEL, v3.lerp(from, to, 0.5), reach, (x, z) => {
      const along = clamp((x * stepX + z * stepZ) / squared, -0.5, 0.5);
      const distance = Math.sqrt((x - along * stepX) ** 2 + (z - along * stepZ) ** 2);
      return 0.5 + (width / 2 - distance) / VERGE;
    });
  }

  /** Slides each sunlit face along the sun's rays, down to the height of the lawn. */
  #shadeBuilding(level: Level, lawn: number, towardsSun: Vec3): void {
    const shadows = level.vertices.map((vertex): Vec2 => {
      const point = fromQuake(vertex);
      const [x, , z] = v3.addScaled(
        point,
        towardsSun,
        -Math.max(0, point[1] - lawn) / towardsSun[1],
      );
      return [this.#texel(x, 0), this.#texel(z, 1)];
    });
    for (const face of level.faces.slice(0, level.models[0].faceCount)) {
      const facing = v3.dot(fromQuake(level.planes[face.plane].normal), towardsSun);
      const isSky = surfaceKind(level.textures[level.mappings[face.mapping].texture]) === 'sky';
      const isLow = face.vertices.every(
        (vertex) => fromQuake(level.vertices[vertex])[1] <= lawn + KERB,
      );
      if (isSky || isLow || facing > 0 === face.flipped) continue;
      this.#fill(face.vertices.map((vertex) => shadows[vertex]));
    }
  }

  #shadeTree({ position, height, kind }: Tree, grounds: Grounds, towardsSun: Vec3): void {
    const spread = 0.42 * height;
    this.#stamp(
      SHELTER,
      position,
      spread,
      (x, z) => 0.55 * (1 - Math.sqrt(x * x + z * z) / spread),
    );
    for (const [centre, size] of SHADOW_BALLS[kind]) {
      // The ray from the ball is followed down to the terrain by guessing, and guessing again.
      let end = v3.addScaled(position, centre, height);
      for (let guess = 0; guess < 3; guess++) {
        const above = end[1] - terrainHeight(grounds, end[0], end[2]);
        end = v3.addScaled(end, towardsSun, -above / towardsSun[1]);
      }
      const radius = size * height;
      this.#stamp(SHADOW, end, (1.2 * radius) / towardsSun[1], (x, z) => {
        const fromRay = Math.sqrt(x * x + z * z - (x * towardsSun[0] + z * towardsSun[2]) ** 2);
        return Math.min(0.92, 0.5 + (2.5 * (radius - fromRay)) / radius);
      });
    }
  }

  /** Raises a channel to `amount`, which is asked about offsets from `centre` of up to `reach`. */
  #stamp(
    channel: number,
    [x, , z]: Vec3,
    reach: number,
    amount: (x: number, z: number) => number,
  ): void {
    const [firstColumn, lastColumn] = this.#between(
      this.#texel(x - reach, 0),
      this.#texel(x + reach, 0),
      this.width,
    );
    const [firstRow, lastRow] = this.#between(
      this.#texel(z - reach, 1),
      this.#texel(z + reach, 1),
      this.height,
    );
    for (let row = firstRow; row <= lastRow; row++) {
      const offsetZ = this.#corner[1] + (row + 0.5) * this.#step[1] - z;
      for (let column = firstColumn; column <= lastColumn; column++) {
        const offsetX = this.#corner[0] + (column + 0.5) * this.#step[0] - x;
        const value = 255 * Math.min(1, amount(offsetX, offsetZ));
        const at = 4 * (row * this.width + column) + channel;
        if (value > this.data[at]) this.data[at] = value;
      }
    }
  }

  /** Puts a convex polygon in shadow, a row at a time. Its corners are in texels. */
  #fill(corners: Vec2[]): void {
    const rows = corners.map((corner) => corner[1]);
    const [firstRow, lastRow] = this.#between(Math.min(...rows), Math.max(...rows), this.height);
    for (let row = firstRow; row <= lastRow; row++) {
      const crossings = corners.flatMap(([fromX, fromY], i) => {
        const [toX, toY] = corners[(i + 1) % corners.length];
        return fromY <= row === toY <= row
          ? []
          : fromX + ((toX - fromX) * (row - fromY)) / (toY - fromY);
      });
      const [first, last] = this.#between(
        Math.min(...crossings),
        Math.max(...crossings),
        this.width,
      );
      for (let column = first; column <= last; column++) {
        this.data[4 * (row * this.width + column) + SHADOW] = 255;
      }
    }
  }

  /** From metres along x (axis 0) or z (axis 1). A texel's centre is a whole number. */
  #texel(metres: number, axis: number): number {
    return (metres - this.#corner[axis]) / this.#step[axis] - 0.5;
  }

  /** The first and last texels of `count` whose centres lie in a range. */
  #between(from: number, to: number, count: number): Vec2 {
    return [Math.max(0, Math.ceil(from)), Math.min(count - 1, Math.floor(to))];
  }
}
