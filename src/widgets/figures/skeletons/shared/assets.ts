// The models that the site serves, fetched once for all the figures of a page.

import { loadModel, type Scene } from 'halfspace/model';
import { download } from '../../../files/download.ts';
import { once, type Loader } from '../../../kit/later.ts';

const served = (name: string) => once(() => download(`generated/${name}`));

const model = (file: Loader<Uint8Array>) => once(async () => loadModel(await file()));

export const AVATAR_FILE = served('avatar.glb');
export const AVATAR = model(AVATAR_FILE);
export const MALLET = model(served('mallet.glb'));
export const DANCE = model(served('synthetic-dance.bvh'));

export const nodeNamed = (scene: Scene, name: string) =>
  scene.nodes.findIndex((node) => node.name === name);

export const clipNamed = (scene: Scene, name: string) =>
  scene.clips.find((clip) => clip.name === name)!;

export const vertexCount = (scene: Scene) =>
  scene.meshes.reduce((sum, mesh) => sum + mesh.positions.length / 3, 0);
