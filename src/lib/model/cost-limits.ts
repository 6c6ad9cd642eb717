import { HalfspaceError } from '../core/error.ts';
import type { ModelCost } from './cost.ts';

/** The most that a model may cost. What is left out has no limit. */
export interface ModelLimits extends Partial<ModelCost> {
  /** The memory that reading it may take, besides the texels of its pictures. */
  decodedBytes?: number;
}

const COUNTED_AGAIN = ', counting a mesh each time that it is shown';

const IN_WORDS: Record<keyof ModelCost, string> = {
  nodes: 'nodes',
  drawCalls: 'draw calls, one for each mesh on each node',
  triangles: `triangles${COUNTED_AGAIN}`,
  vertices: `vertices${COUNTED_AGAIN}`,
  joints: 'joints, added up over its meshes',
  weights: 'skin weights to apply on each frame',
  morphTargets: 'morph targets on one mesh',
  morphedVertices: 'morphed vertices, counting each once for every target',
  keyFrames: 'key frames',
  materials: 'materials',
  shaders: 'shaders, one for each kind of mesh and material',
  pictures: 'pictures',
  texels: 'texels in its pictures',
};

/** Refuses a cost, or the part of one that is known so far, and names the limit that it passes. */
export function checkCost(cost: Partial<ModelCost>, limits: ModelLimits): void {
  for (const [measure, words] of Object.entries(IN_WORDS) as [keyof ModelCost, string][]) {
    const [count = 0, limit = Infinity] = [cost[measure], limits[measure]];
    if (count <= limit) continue;
    const [actual, allowed] = [count, limit].map((number) => number.toLocaleString('en'));
    const message = `The model has ${actual} ${words}. The limit is ${allowed}.`;
    throw new HalfspaceError('limit-exceeded', message);
  }
}
