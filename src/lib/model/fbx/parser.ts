// FBX has no public specification, so the parsing is left to Babylon.js, whose parser is kept up
// with the exporters. Its engine is never loaded.

export type {
  FBXModelData as FbxModel,
  FBXSceneData as FbxScene,
} from '@babylonjs/loaders/FBX/interpreter/fbxInterpreter.js';

export type Parser = Awaited<ReturnType<typeof loadParser>>;

export const loadParser = () => import('./babylon.ts');
