import {
  Document,
  TextureInfo,
  type Material as GltfMaterial,
  type Texture as GltfTexture,
} from '@gltf-transform/core';
import type {
  EmissiveStrength,
  PBRSpecularGlossiness,
  Transform,
} from '@gltf-transform/extensions';
import { scale } from '../../math/v3.ts';
import type { Material, Texture, TextureUse } from '../material.ts';
import type { Mesh } from '../mesh.ts';
import { textureOf } from '../pictures.ts';
import { nameOf, type Context } from './context.ts';

/** The pictures that were found, with the place of each in `scene.textures`. */
type Places = Map<GltfTexture, number>;

/** The materials and their pictures. Meshes that had no material are given glTF's default one. */
export function readMaterials(
  context: Context,
  meshes: Mesh[],
): { materials: Material[]; textures: Texture[] } {
  const textures: Texture[] = [];
  const places: Places = new Map();
  for (const image of context.root.listTextures()) {
    const texture = readTexture(context, image);
    if (texture) places.set(image, textures.push(texture) - 1);
  }

  const materials = context.root.listMaterials().map((source) => readMaterial(source, places));
  const bare = meshes.filter((mesh) => mesh.material === -1);
  for (const mesh of bare) mesh.material = materials.length;
  if (bare.length > 0) materials.push(readMaterial(new Document().createMaterial(), places));
  return { materials, textures };
}

function readTexture(context: Context, image: GltfTexture): Texture | null {
  const bytes = image.getImage();
  if (!bytes?.length) return null;
  const what = `texture ${context.numberOf(image)}`;
  const texture = textureOf(nameOf(image), bytes, context.budget, what);
  if (!texture) context.warn(`The picture in ${what} is damaged, or in an unknown format.`);
  return texture;
}

function readMaterial(source: GltfMaterial, places: Places): Material {
  const maps: Material['maps'] = {};
  const map = (role: keyof typeof maps, image: GltfTexture | null, info: TextureInfo | null) => {
    const texture = image ? places.get(image) : undefined;
    if (texture !== undefined && info) maps[role] = readTextureUse(texture, info);
  };
  map('colour', source.getBaseColorTexture(), source.getBaseColorTextureInfo());
  map('normal', source.getNormalTexture(), source.getNormalTextureInfo());
  map('emissive', source.getEmissiveTexture(), source.getEmissiveTextureInfo());
  map('occlusion', source.getOcclusionTexture(), source.getOcclusionTextureInfo());
  map(
    'metalnessRoughness',
    source.getMetallicRoughnessTexture(),
    source.getMetallicRoughnessTextureInfo(),
  );

  // Many older characters describe themselves by diffuse colour and gloss instead.
  const glossy = source.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
  if (glossy) map('colour', glossy.getDiffuseTexture(), glossy.getDiffuseTextureInfo());
  const [red, green, blue, opacity] = glossy?.getDiffuseFactor() ?? source.getBaseColorFactor();
  const glow = source.getExtension<EmissiveStrength>('KHR_materials_emissive_strength');

  return {
    name: nameOf(source),
    colour: [red, green, blue],
    opacity,
    alphaMode: source.getAlphaMode(),
    alphaCutoff: source.getAlphaCutoff(),
    metalness: glossy ? 0 : source.getMetallicFactor(),
    roughness: glossy ? 1 - glossy.getGlossinessFactor() : source.getRoughnessFactor(),
    emissive: scale(source.getEmissiveFactor(), glow?.getEmissiveStrength() ?? 1),
    doubleSided: source.getDoubleSided(),
    unlit: source.getExtension('KHR_materials_unlit') !== null,
    maps,
  };
}

function readTextureUse(texture: number, info: TextureInfo): TextureUse {
  const wrap = (mode: number) => {
    if (mode === TextureInfo.WrapMode.CLAMP_TO_EDGE) return 'clamp';
    return mode === TextureInfo.WrapMode.MIRRORED_REPEAT ? 'mirror' : 'repeat';
  };
  const transform = info.getExtension<Transform>('KHR_texture_transform');
  return {
    texture,
    uvSet: transform?.getTexCoord() ?? info.getTexCoord(),
    wrap: [wrap(info.getWrapS()), wrap(info.getWrapT())],
    pixelated: info.getMagFilter() === TextureInfo.MagFilter.NEAREST,
    scale: transform?.getScale() ?? [1, 1],
    rotation: transform?.getRotation() ?? 0,
    offset: transform?.getOffset() ?? [0, 0],
  };
}
