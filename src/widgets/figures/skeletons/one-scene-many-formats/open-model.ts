// From the files that a reader hands over to a scene that the viewer can show.

import { retargetClip } from 'halfspace/animation';
import { HalfspaceError, loadModel, type ModelLimits, type Scene } from 'halfspace/model';
import { bytesOf, requireKind } from '../../../files/chosen.ts';
import type { Picked } from '../shared/files.ts';

export interface Opened {
  name: string;
  scene: Scene;
}

/** Among several files, the model is the one whose ending comes first here. */
const ENDINGS = ['glb', 'gltf', 'dae', 'fbx', 'obj', 'bvh'];

/**
 * Far more than an avatar may cost, since only one model is shown, and only to whoever chose it. But
 * a few lines of glTF can show one mesh so often that the page would never draw another frame.
 */
const LIMITS: ModelLimits = {
  drawCalls: 50_000,
  triangles: 50_000_000,
  vertices: 50_000_000,
  morphedVertices: 100_000_000,
};

const rankOf = ({ path }: Picked) => ENDINGS.indexOf(path.split('.').pop()!.toLowerCase());
const folded = (path: string) => path.normalize().toLowerCase();
/** Such as the `._model.glb` that macOS leaves beside a file. */
const isHidden = ({ file }: Picked) => file.name.startsWith('.');

/** Loads the model among some files, and lets it use the others. */
export async function openModel(picked: Picked[]): Promise<Opened> {
  const files = picked.filter((each) => !isHidden(each));
  const models = files
    .filter((each) => rankOf(each) >= 0)
    .sort((a, b) => rankOf(a) - rankOf(b) || (a.path < b.path ? -1 : 1));
  // With no known ending, the library goes by the content, or says what the file is instead.
  const main = models[0] ?? files[0] ?? picked[0];
  if (!main) throw new Error('There is no file in that.');
  await requireKind(main.file, 'model');

  const folder = main.path.slice(0, main.path.lastIndexOf('/') + 1);
  function resolve(path: string) {
    const found =
      files.find((each) => each.path === folder + path) ??
      files.find((each) => folded(each.path) === folded(folder + path)) ??
      files.find((each) => folded(each.file.name) === folded(path));
    return found && bytesOf(found.file);
  }
  const name = main.file.name;
  const scene = await loadModel(await bytesOf(main.file), { name, resolve, limits: LIMITS });
  const unused = models
    .slice(1)
    .map(({ path }) => `${path} was not opened: the viewer takes one model at a time.`);
  return { name, scene: { ...scene, warnings: [...scene.warnings, ...unused] } };
}

/** Gives a skeleton's clips to the avatar. If it is not a person's, it is shown as it is. */
export function dress({ name, scene }: Opened, avatar: Scene): Opened {
  if (scene.meshes.length > 0 || scene.clips.length === 0) return { name, scene };
  try {
    const clips = scene.clips.map((clip) => retargetClip(scene, clip, avatar));
    return {
      name: `${name} on our avatar`,
      scene: { ...avatar, clips: [...clips, ...avatar.clips], warnings: scene.warnings },
    };
  } catch (error) {
    if (!(error instanceof HalfspaceError)) throw error;
    const warning = `Our avatar cannot play this, so its own skeleton is shown. ${error.message}`;
    return { name, scene: { ...scene, warnings: [...scene.warnings, warning] } };
  }
}
