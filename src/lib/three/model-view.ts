import {
  Color,
  LineSegments,
  Mesh,
  Object3D,
  Points,
  Sphere,
  type ColorRepresentation,
} from 'three';
import { boundJoints } from '../animation/joint-bounds.ts';
import { MATRIX_SIZE, checkPoseFits, createPose, type Pose } from '../animation/pose.ts';
import { skinLayoutOf, type SkinLayout } from '../animation/skin-layout.ts';
import { skinMatrices } from '../animation/skin.ts';
import { worldMatrices } from '../animation/world-matrices.ts';
import { aabbOfPoints } from '../math/aabb.ts';
import type { Material } from '../model/material.ts';
import type { Scene } from '../model/scene.ts';
import { shownNodes } from '../model/shown-nodes.ts';
import { MatrixPalette, PaletteMesh } from './matrix-palette.ts';
import { ModelAssets, type Maps } from './model-assets.ts';
import { applyMaps, buildMaterial, type DrawnMaterial } from './model-material.ts';

/** How a `ModelView` draws. */
export interface ModelViewOptions {
  /**
   * Bare metal shows only what it reflects, so with no environment map it is nearly black; and in
   * glTF a material is metal unless it says otherwise. By default metalness stops at 0.3. Pass 1
   * if your three.js scene has an environment.
   */
  maxMetalness?: number;
}

/** One mesh, as shown by one node. */
interface Part {
  node: number;
  object: Mesh | LineSegments | Points;
  material: DrawnMaterial;
  source: Material;
  /** The textures for `source`, which fill in as they are decoded. */
  maps: Maps;
}

/**
 * Draws a `Scene` in a pose, skinned on the GPU by each vertex's four largest weights. Move, turn
 * and scale it like any other object, and light it: the model's own lights are not added. Views of
 * one scene share their geometry and textures.
 *
 * @example
 * ```ts
 * const view = new ModelView(scene);
 * view.tint('shirt', 'tomato');
 * world.add(view);
 * // On every frame:
 * view.setPose(animator.update(seconds));
 * ```
 */
export class ModelView extends Object3D {
  /**
   * Settles when the textures are showing; until then the model is drawn without them. It never
   * rejects, and gives a warning for each picture that the browser could not decode.
   */
  readonly ready: Promise<string[]>;

  readonly #scene: Scene;
  readonly #maxMetalness: number;
  readonly #layout: SkinLayout;
  readonly #parts: Part[] = [];
  readonly #worlds: Float64Array;
  readonly #palette: MatrixPalette | null;
  readonly #skinBox = aabbOfPoints([]);
  readonly #skinSphere = new Sphere();
  #assets: ModelAssets | null;

  /** Begins at rest. */
  constructor(scene: Scene, { maxMetalness = 0.3 }: ModelViewOptions = {}) {
    super();
    const rest = createPose(scene);
    const assets = ModelAssets.acquire(scene);
    this.#scene = scene;
    this.#maxMetalness = maxMetalness;
    this.#assets = assets;
    this.#layout = skinLayoutOf(scene);
    this.#worlds = new Float64Array(scene.nodes.length * MATRIX_SIZE);
    const joints = this.#layout.jointNodes.length;
    this.#palette = joints > 0 ? new MatrixPalette(joints) : null;

    for (const node of shownNodes(scene)) {
      for (const mesh of scene.nodes[node].meshes) this.#addPart(node, mesh, assets);
    }
    this.setPose(rest);

    const showTextures = () => {
      for (const { material, source, maps } of this.#parts) applyMaps(material, source, maps);
    };
    // Another view may have had them decoded already.
    showTextures();
    this.ready = assets.decoded.then((warnings) => {
      showTextures();
      return warnings;
    });
  }

  #addPart(node: number, meshNumber: number, assets: ModelAssets): void {
    const mesh = this.#scene.meshes[meshNumber];
    if (mesh.indices.length === 0) return;
    const source = this.#scene.materials[mesh.material];
    const geometry = assets.geometries[meshNumber];
    const material = buildMaterial(source, mesh, this.#maxMetalness);

    let object: Part['object'];
    if (mesh.primitive === 'points') object = new Points(geometry, material);
    else if (mesh.primitive === 'lines') object = new LineSegments(geometry, material);
    else if (mesh.bones.length === 0 || !this.#palette) object = new Mesh(geometry, material);
    else object = new PaletteMesh(geometry, material, this.#palette, this.#skinSphere);
    object.name = this.#scene.nodes[node].name;
    object.matrixAutoUpdate = false;
    this.add(object);
    this.#parts.push({ node, object, material, source, maps: assets.maps[mesh.material] });
  }

  // #region setPose
  /** Shows a pose of the view's scene. Call it again whenever the pose changes. */
  setPose(pose: Pose): void {
    if (!this.#assets) return;
    checkPoseFits(this.#scene, pose);
    worldMatrices(pose, this.#worlds);

    const palette = this.#palette;
    if (palette?.boneMatrices && palette.boneTexture) {
      skinMatrices(this.#layout, this.#worlds, palette.boneMatrices);
      palette.boneTexture.needsUpdate = true;
      this.#boundSkin(this.#assets.jointSpheres, palette.boneMatrices);
    }

    for (const { node, object } of this.#parts) {
      if (object instanceof PaletteMesh) object.forgetBox();
      else object.matrix.fromArray(this.#worlds, node * MATRIX_SIZE);
      object.matrixWorldNeedsUpdate = true;
      const weights = object.morphTargetInfluences;
      for (let target = 0; weights && target < weights.length; target++) {
        weights[target] = pose.morphWeights[pose.rig.morphStarts[node] + target];
      }
    }
  }
  // #endregion

  /** Keeps three.js from culling a mesh that has moved away from where it was modelled. */
  #boundSkin(spheres: Float64Array, matrices: Float32Array): void {
    boundJoints(spheres, matrices, this.#skinBox);
    const { min, max } = this.#skinBox;
    const { center } = this.#skinSphere;
    center.set((min[0] + max[0]) / 2, (min[1] + max[1]) / 2, (min[2] + max[2]) / 2);
    this.#skinSphere.radius = Math.sqrt(
      (max[0] - center.x) ** 2 + (max[1] - center.y) ** 2 + (max[2] - center.z) ** 2,
    );
  }

  /**
   * Replaces the colour of the materials with a name, in this view alone. Textures and vertex
   * colours still multiply it.
   *
   * @param colour - Any colour that three.js takes, or null for the model's own.
   * @returns Whether the model shows such a material.
   */
  tint(materialName: string, colour: ColorRepresentation | null): boolean {
    const named = this.#parts.filter(({ source }) => source.name === materialName);
    for (const { material, source } of named) {
      material.color.set(colour ?? new Color().fromArray(source.colour));
    }
    return named.length > 0;
  }

  /** Another view of the scene in the same place: at rest, untinted, and with nothing added to it. */
  override clone(): this {
    const view = new ModelView(this.#scene, { maxMetalness: this.#maxMetalness });
    return view.copy(this, false) as this;
  }

  /** Takes the view out of its parent and frees what no other view of its scene is using. */
  override dispose(): void {
    if (!this.#assets) return;
    this.removeFromParent();
    for (const { object, material } of this.#parts.splice(0)) {
      object.removeFromParent();
      material.dispose();
    }
    this.#palette?.dispose();
    this.#assets.release();
    this.#assets = null;
    super.dispose();
  }
}
