import { HalfspaceError } from '../../core/error.ts';
import { largestFour, vertexInfluences, weighBones } from '../influences.ts';
import type { Mesh } from '../mesh.ts';
import type { Scene } from '../scene.ts';
import { joinIdenticalVertices } from './join-vertices.ts';
import { addNormals } from './normals.ts';
import { sortByPrimitiveType } from './sort-primitives.ts';
import { addTangents } from './tangents.ts';
import { triangulate } from './triangulate.ts';

/** Changes that make meshes ready for a GPU (Assimp's post-processing). They run in this order. */
export interface ImportSteps {
  /** Gives normals to meshes that lack them (`aiProcess_GenSmoothNormals`, `GenNormals`). */
  normals?: boolean | 'smooth' | 'flat';
  /** Cuts polygons, concave ones too, into triangles (`aiProcess_Triangulate`). */
  triangulate?: boolean;
  /** Splits a mesh that mixes points, lines and surfaces (`aiProcess_SortByPType`). */
  sortByPrimitiveType?: boolean;
  /** Keeps each vertex's four largest weights, renormalised (`aiProcess_LimitBoneWeights`). */
  limitBoneWeights?: boolean;
  /** Makes one vertex of those that are alike in every way (`aiProcess_JoinIdenticalVertices`). */
  joinIdenticalVertices?: boolean;
  /** Gives tangents to meshes with normals and texture coordinates (`aiProcess_CalcTangentSpace`). */
  tangents?: boolean;
}

function limitBoneWeights(mesh: Mesh): Mesh {
  if (mesh.bones.length === 0) return mesh;
  return { ...mesh, bones: weighBones(mesh.bones, vertexInfluences(mesh).map(largestFour)) };
}

const STEPS: Record<keyof ImportSteps, (mesh: Mesh, steps: ImportSteps) => Mesh | Mesh[]> = {
  normals: (mesh, steps) => addNormals(mesh, steps.normals === 'flat'),
  triangulate,
  sortByPrimitiveType,
  limitBoneWeights,
  joinIdenticalVertices,
  tangents: addTangents,
};

/**
 * A scene with its meshes changed by some steps. The first scene is left as it was, and shares with
 * the second whatever did not change. Nodes keep their numbers, so one pose fits both.
 */
export function applySteps(scene: Scene, steps: ImportSteps): Scene {
  const names = Object.keys(STEPS) as (keyof ImportSteps)[];
  const unknown = Object.keys(steps).find((name) => !Object.hasOwn(STEPS, name));
  if (unknown !== undefined) {
    const fault = `There is no step "${unknown}". The steps are ${names.join(', ')}.`;
    throw new HalfspaceError('invalid-argument', fault);
  }

  const meshes: Mesh[] = [];
  const places = scene.meshes.map((mesh) => {
    let parts = [mesh];
    for (const name of names) {
      if (steps[name]) parts = parts.flatMap((part) => STEPS[name](part, steps));
    }
    return parts.map((part) => meshes.push(part) - 1);
  });
  const nodes = scene.nodes.map((node) => ({
    ...node,
    meshes: node.meshes.flatMap((mesh) => places[mesh]),
  }));
  return { ...scene, nodes, meshes };
}
