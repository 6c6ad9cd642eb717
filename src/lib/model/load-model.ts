import { HalfspaceError } from '../math/error.ts';
import { identify } from './identify.ts';
import { checkFileSize } from './limits.ts';
import { asBytes } from './neighbours.ts';
import type { LoadModelOptions } from './options.ts';
import type { Scene } from './scene.ts';
import { applySteps } from './steps/apply-steps.ts';

/** An importer's code is loaded when the first file of its format arrives. */
const IMPORTERS = {
  gltf: async () => (await import('./gltf/import-gltf.ts')).importGltf,
  bvh: async () => (await import('./bvh/import-bvh.ts')).importBvh,
};

/**
 * Reads a glTF 2.0 model (.glb or .gltf). It never fetches a URL: files that the model names come
 * from `options.resolve` alone.
 *
 * @throws A `HalfspaceError` whose code is `'wrong-format'`, `'unsupported'`, `'truncated'`,
 * `'corrupt'`, `'missing-file'`, `'limit-exceeded'` or `'invalid-argument'`. A missing texture is
 * only a warning.
 */
export async function loadModel(
  bytes: Uint8Array | ArrayBuffer,
  options: LoadModelOptions = {},
): Promise<Scene> {
  const file = asBytes(bytes);
  if (!file) {
    throw new HalfspaceError(
      'invalid-argument',
      "loadModel takes a file's bytes, as a Uint8Array or an ArrayBuffer.",
    );
  }
  try {
    checkFileSize(file, 'The file');
    const importer = await IMPORTERS[identify(file)]();
    const scene = await importer(file, options);
    return options.steps ? applySteps(scene, options.steps) : scene;
  } catch (error) {
    if (!options.name || !(error instanceof HalfspaceError)) throw error;
    throw new HalfspaceError(error.code, `${options.name}: ${error.message}`, { cause: error });
  }
}
