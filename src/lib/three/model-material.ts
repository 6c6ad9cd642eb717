import {
  DoubleSide,
  FrontSide,
  LineBasicMaterial,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PointsMaterial,
} from 'three';
import type { Material } from '../model/material.ts';
import type { Mesh } from '../model/mesh.ts';
import type { Maps } from './model-assets.ts';

export type DrawnMaterial =
  MeshStandardMaterial | MeshBasicMaterial | LineBasicMaterial | PointsMaterial;

/** A three.js material for one mesh, still without its textures. */
export function buildMaterial(source: Material, mesh: Mesh, maxMetalness: number): DrawnMaterial {
  const material = chooseShading(source, mesh, maxMetalness);
  material.name = source.name;
  material.color.fromArray(source.colour);
  material.vertexColors = mesh.colours !== null;
  material.side = source.doubleSided ? DoubleSide : FrontSide;
  material.opacity = source.opacity;
  material.transparent = source.alphaMode === 'BLEND';
  material.depthWrite = !material.transparent;
  material.alphaTest = source.alphaMode === 'MASK' ? source.alphaCutoff : 0;
  return material;
}

function chooseShading(source: Material, mesh: Mesh, maxMetalness: number): DrawnMaterial {
  if (mesh.primitive === 'points') return new PointsMaterial({ size: 2, sizeAttenuation: false });
  if (mesh.primitive === 'lines') return new LineBasicMaterial();
  if (source.unlit) return new MeshBasicMaterial();

  const material = new MeshStandardMaterial({
    metalness: Math.min(source.metalness, maxMetalness),
    roughness: source.roughness,
    flatShading: mesh.normals === null,
  });
  // Without its picture to say where, a glow would cover the whole surface.
  if (!source.maps.emissive) material.emissive.fromArray(source.emissive);
  // Tangents that the shader works out from texture coordinates assume that v runs upwards.
  if (!mesh.tangents) material.normalScale.y = -1;
  return material;
}

/** Gives a material its textures, once they are decoded. */
export function applyMaps(material: DrawnMaterial, source: Material, maps: Maps): void {
  if (Object.keys(maps).length === 0) return;
  material.map = maps.colour ?? null;
  if (material instanceof MeshStandardMaterial) {
    material.normalMap = maps.normal ?? null;
    material.aoMap = maps.occlusion ?? null;
    material.metalnessMap = maps.metalnessRoughness ?? null;
    material.roughnessMap = maps.metalnessRoughness ?? null;
    material.emissiveMap = maps.emissive ?? null;
    if (maps.emissive) material.emissive.fromArray(source.emissive);
  }
  material.needsUpdate = true;
}
