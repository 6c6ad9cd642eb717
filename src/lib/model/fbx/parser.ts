// FBX has no public specification, so the parsing is left to Babylon.js, whose parser is kept up
// with the exporters. It is an optional dependency, and its engine is never loaded.

import { HalfspaceError } from '../../core/error.ts';

export type {
  FBXModelData as FbxModel,
  FBXSceneData as FbxScene,
} from '@babylonjs/loaders/FBX/interpreter/fbxInterpreter.js';

export type Parser = Awaited<ReturnType<typeof loadParser>>;

export async function loadParser() {
  try {
    const [binary, ascii, interpreter, connections, animation] = await Promise.all([
      import('@babylonjs/loaders/FBX/parsers/fbxBinaryParser.js'),
      import('@babylonjs/loaders/FBX/parsers/fbxAsciiParser.js'),
      import('@babylonjs/loaders/FBX/interpreter/fbxInterpreter.js'),
      import('@babylonjs/loaders/FBX/interpreter/connections.js'),
      import('@babylonjs/loaders/FBX/interpreter/animation.js'),
    ]);
    return { ...binary, ...ascii, ...interpreter, ...connections, ...animation };
  } catch (cause) {
    throw new HalfspaceError(
      'unsupported',
      'FBX needs the optional package @babylonjs/loaders, which could not be loaded. ' +
        'Run "npm install --include=optional", or export the model as glTF (.glb).',
      { cause },
    );
  }
}
