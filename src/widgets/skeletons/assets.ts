// The models that the site serves, fetched once for all the figures of a page.

import { loadModel, type Scene } from 'halfspace/model';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { FrameContext } from '../kit/frame-context.ts';

/** Work that is done once, and tried again only if it failed. */
export interface Asset<Value> {
  load(): Promise<Value>;
  value?: Value;
}

export function asset<Value>(make: () => Promise<Value>): Asset<Value> {
  let loading: Promise<Value> | undefined;
  const made: Asset<Value> = {
    load() {
      loading ??= make().then(
        (value) => (made.value = value),
        (error) => {
          loading = undefined;
          throw error;
        },
      );
      return loading;
    },
  };
  return made;
}

/** An asset's value, once it has come. Until then the figure is not marked ready. */
export function useAsset<Value>(wanted: Asset<Value>): Value | undefined {
  const { waitFor } = useContext(FrameContext);
  const [value, setValue] = useState(wanted.value);
  useLayoutEffect(() => waitFor(wanted.load().then(setValue)), [wanted]);
  return value;
}

const served = (name: string) =>
  asset(async () => {
    const response = await fetch(`${import.meta.env.BASE_URL}generated/${name}`);
    if (!response.ok) throw new Error(`${name} did not load (status ${response.status}).`);
    return new Uint8Array(await response.arrayBuffer());
  });

const model = (file: Asset<Uint8Array>) => asset(async () => loadModel(await file.load()));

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
