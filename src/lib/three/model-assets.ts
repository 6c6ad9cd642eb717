// What all the views of one scene have in common goes to the GPU once: geometry and textures.

import {
  BufferAttribute,
  BufferGeometry,
  ClampToEdgeWrapping,
  LinearFilter,
  MirroredRepeatWrapping,
  NearestFilter,
  NoColorSpace,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
} from 'three';
import { jointSpheres } from '../animation/joint-bounds.ts';
import { skinLayoutOf, type Influences } from '../animation/skin-layout.ts';
import type { Material, TextureUse } from '../model/material.ts';
import type { Mesh } from '../model/mesh.ts';
import type { Scene } from '../model/scene.ts';
import { packManyWeights, type ManyWeights } from './many-weights.ts';

/** A material's textures, by what each one controls. */
export type Maps = Partial<Record<keyof Material['maps'], Texture>>;

const WRAPPING = {
  repeat: RepeatWrapping,
  mirror: MirroredRepeatWrapping,
  clamp: ClampToEdgeWrapping,
};
const UV_ATTRIBUTES = ['uv', 'uv1', 'uv2', 'uv3'];

const inUse = new WeakMap<Scene, ModelAssets>();

/** One scene's geometry and textures. They are freed when the last view lets go of them. */
export class ModelAssets {
  /** One for each of the scene's meshes. */
  readonly geometries: BufferGeometry[];
  /** For each mesh that has a vertex with more than four weights. */
  readonly manyWeights: (ManyWeights | null)[];
  readonly jointSpheres: Float64Array;
  /** One entry for each of the scene's materials, filled in when `decoded` settles. */
  readonly maps: Maps[];
  /** Gives a warning for each picture that could not be decoded. */
  readonly decoded: Promise<string[]>;

  readonly #scene: Scene;
  readonly #textures = new Map<string, Texture>();
  /** Each picture as a bare texture. Its clones share one copy on the GPU, if sampled alike. */
  #pictures: (Texture<ImageBitmap> | null)[] = [];
  #users = 0;

  static acquire(scene: Scene): ModelAssets {
    const assets = inUse.get(scene) ?? new ModelAssets(scene);
    inUse.set(scene, assets);
    assets.#users++;
    return assets;
  }

  private constructor(scene: Scene) {
    this.#scene = scene;
    const { influences } = skinLayoutOf(scene);
    this.geometries = scene.meshes.map((mesh, index) => buildGeometry(mesh, influences[index]));
    this.manyWeights = influences.map((own) => own && packManyWeights(own));
    for (const [index, many] of this.manyWeights.entries()) {
      if (many) this.geometries[index].setAttribute('influenceRange', many.ranges);
    }
    this.jointSpheres = jointSpheres(scene);
    this.maps = scene.materials.map(() => ({}));
    this.decoded = this.#decode();
  }

  release(): void {
    if (--this.#users > 0) return;
    inUse.delete(this.#scene);
    for (const geometry of this.geometries) geometry.dispose();
    for (const many of this.manyWeights) many?.texture.dispose();
    this.#freeTextures();
  }

  #freeTextures(): void {
    for (const texture of this.#textures.values()) texture.dispose();
    for (const picture of this.#pictures) picture?.image.close();
  }

  async #decode(): Promise<string[]> {
    const { textures, materials } = this.#scene;
    const warnings: string[] = [];
    this.#pictures = await Promise.all(
      textures.map(async ({ bytes, mimeType, name }, index) => {
        try {
          const file = new Blob([bytes as Uint8Array<ArrayBuffer>], { type: mimeType });
          // glTF says to ignore any colour profile in a picture.
          const picture = await createImageBitmap(file, {
            premultiplyAlpha: 'none',
            colorSpaceConversion: 'none',
          });
          return new Texture(picture);
        } catch {
          warnings.push(`Texture ${name ? `"${name}"` : index} could not be decoded.`);
          return null;
        }
      }),
    );

    for (const [index, material] of materials.entries()) {
      for (const [role, use] of Object.entries(material.maps)) {
        const isColour = role === 'colour' || role === 'emissive';
        this.maps[index][role as keyof Maps] = this.#textureFor(use, isColour);
      }
    }
    if (this.#users === 0) this.#freeTextures();
    return warnings;
  }

  #textureFor(use: TextureUse, isColour: boolean): Texture | undefined {
    const picture = this.#pictures[use.texture];
    if (!picture || !UV_ATTRIBUTES[use.uvSet]) return undefined;
    const key = JSON.stringify([use, isColour]);
    const texture = this.#textures.get(key) ?? buildTexture(picture, use, isColour);
    this.#textures.set(key, texture);
    return texture;
  }
}

function buildTexture(picture: Texture, use: TextureUse, isColour: boolean): Texture {
  const texture = picture.clone();
  texture.flipY = false;
  texture.colorSpace = isColour ? SRGBColorSpace : NoColorSpace;
  texture.channel = use.uvSet;
  texture.wrapS = WRAPPING[use.wrap[0]];
  texture.wrapT = WRAPPING[use.wrap[1]];
  texture.magFilter = use.pixelated ? NearestFilter : LinearFilter;

  // three.js would turn first and scale second; a Scene scales first.
  const cosine = Math.cos(use.rotation);
  const sine = Math.sin(use.rotation);
  const [scaleU, scaleV] = use.scale;
  texture.matrixAutoUpdate = false;
  // prettier-ignore
  texture.matrix.set(
    cosine * scaleU, sine * scaleV, use.offset[0],
    -sine * scaleU, cosine * scaleV, use.offset[1],
    0, 0, 1,
  );
  texture.needsUpdate = true;
  return texture;
}

function buildGeometry(mesh: Mesh, influences: Influences | null): BufferGeometry {
  const geometry = new BufferGeometry();
  const attach = (name: string, values: Float32Array | null | undefined, width: number) => {
    if (values) geometry.setAttribute(name, new BufferAttribute(values, width));
  };
  geometry.setIndex(new BufferAttribute(mesh.indices, 1));
  attach('position', mesh.positions, 3);
  attach('normal', mesh.normals, 3);
  attach('tangent', mesh.tangents, 4);
  attach('color', mesh.colours, 4);
  UV_ATTRIBUTES.forEach((name, set) => attach(name, mesh.uvs[set], 2));

  if (influences) {
    const { joints, weights } = fourSlots(influences);
    attach('skinIndex', joints, 4);
    attach('skinWeight', weights, 4);
  }

  const targets = mesh.morphTargets;
  if (targets.length > 0) {
    const still = new Float32Array(mesh.positions.length);
    const shifts = (values: Float32Array | null) => new BufferAttribute(values ?? still, 3);
    geometry.morphTargetsRelative = true;
    geometry.morphAttributes.position = targets.map((target) => shifts(target.positions));
    if (mesh.normals && targets.some((target) => target.normals)) {
      geometry.morphAttributes.normal = targets.map((target) => shifts(target.normals));
    }
  }
  return geometry;
}

/**
 * The four joints and four weights a vertex that three.js's shader takes. This is `largestFour` as
 * an insertion sort in place, because the page draws nothing until it is done.
 */
function fourSlots(influences: Influences): { joints: Float32Array; weights: Float32Array } {
  const { starts } = influences;
  const count = starts.length - 1;
  const joints = new Float32Array(count * 4);
  const weights = new Float32Array(count * 4);
  for (let vertex = 0; vertex < count; vertex++) {
    const first = vertex * 4;
    for (let entry = starts[vertex]; entry < starts[vertex + 1]; entry++) {
      const weight = influences.weights[entry];
      let slot = first + 3;
      if (weight <= weights[slot]) continue;
      for (; slot > first && weight > weights[slot - 1]; slot--) {
        joints[slot] = joints[slot - 1];
        weights[slot] = weights[slot - 1];
      }
      joints[slot] = influences.joints[entry];
      weights[slot] = weight;
    }
    const total = weights[first] + weights[first + 1] + weights[first + 2] + weights[first + 3];
    for (let slot = first; total > 0 && slot < first + 4; slot++) weights[slot] /= total;
  }
  return { joints, weights };
}
