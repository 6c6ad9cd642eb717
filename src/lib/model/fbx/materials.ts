import type { FBXMaterialData } from '@babylonjs/loaders/FBX/interpreter/materials.js';
import type { Vec3 } from '../../math/types.ts';
import type { Material } from '../material.ts';
import type { Pictures } from '../pictures.ts';
import { plainMaterial, roughnessOf, setMap, setOpacity } from '../scene-parts.ts';

export async function readMaterial(
  source: FBXMaterialData | undefined,
  pictures: Pictures,
): Promise<Material> {
  const material = plainMaterial(source?.name ?? '');
  if (!source) return material;
  const { properties, model } = source;
  // The parser puts every maker's shader into the same terms.
  const { baseColor, baseFactor, emissionColor, emissionFactor, normalMap } = model.pbr;
  const scaled = (colour: number[] | undefined, factor = 1) =>
    colour && colour.length >= 3 ? (colour.slice(0, 3).map((part) => part * factor) as Vec3) : null;

  material.colour = scaled(baseColor?.value, baseFactor?.value?.[0]) ?? material.colour;
  material.emissive = scaled(emissionColor?.value, emissionFactor?.value?.[0]) ?? material.emissive;
  material.metalness = model.pbr.metalness?.value?.[0] ?? 0;
  material.roughness = model.pbr.roughness?.value?.[0] ?? roughnessOf(properties.shininess ?? 3);
  if (properties.opacity) setOpacity(material, properties.opacity);

  const maps = { colour: baseColor, emissive: emissionColor, normal: normalMap };
  for (const role of ['colour', 'emissive', 'normal'] as const) {
    const texture = maps[role]?.texture;
    if (!texture) continue;
    const path = texture.relativeFileName || texture.fileName || String(texture.id);
    const use = await pictures.use(path, texture.embeddedData);
    if (!use) continue;
    const [scaleU, scaleV] = texture.uvScaling ?? [1, 1];
    const [offsetU, offsetV] = texture.uvTranslation ?? [0, 0];
    use.scale = [scaleU, scaleV];
    // The file's v runs up the picture, and a Scene's runs down.
    use.offset = [offsetU, 1 - scaleV - offsetV];
    use.wrap = [texture.wrapU ? 'clamp' : 'repeat', texture.wrapV ? 'clamp' : 'repeat'];
    setMap(material, role, use);
  }
  return material;
}
