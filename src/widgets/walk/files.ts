// Files that the reader picks or drops. What a file is depends on its first bytes, not its name.

import { HalfspaceError, readBsp, type Level } from 'halfspace/bsp';
import { loadModel } from 'halfspace/model';
import { fitAvatar, type AvatarFit } from 'halfspace/walkthrough';

export interface Opened {
  level?: { name: string; level: Level };
  avatar?: { name: string; fit: AvatarFit };
  warnings: string[];
}

const MAX_FILE_BYTES = 256 * 2 ** 20;

/** Other games' levels are listed too, because `readBsp` can say whose they are. */
const SIGNATURES = {
  // oxlint-disable-next-line no-control-regex -- A level begins with its version, in binary.
  level: /^([\x1d\x1e]\0\0\0|BSP2|2PSB|[IVQRF]BSP)/,
  lit: /^QLIT/,
  wad: /^WAD[23]/,
  model: /^(glTF|(\xef\xbb\xbf)?\s*\{(?!\s*"classname"))/,
};

interface Input {
  name: string;
  bytes: Uint8Array;
  kind: string | undefined;
}

async function readInput(file: File): Promise<Input> {
  const { name, size } = file;
  if (size > MAX_FILE_BYTES) {
    throw new Error(`${name} is ${Math.ceil(size / 2 ** 20)} MB. The limit is 256 MB.`);
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`${name} could not be read. If it is a folder, choose the files inside it.`);
  });
  const bytes = new Uint8Array(buffer);
  const opening = String.fromCharCode(...bytes.subarray(0, 64));
  const kind = Object.entries(SIGNATURES).find(([, pattern]) => pattern.test(opening))?.[0];
  return { name, bytes, kind };
}

/** A level, an avatar or both. If either cannot be read, it throws, and gives neither. */
export async function openFiles(files: File[]): Promise<Opened> {
  const inputs = await Promise.all(files.map(readInput));
  const [level, ...spareLevels] = inputs.filter(({ kind }) => kind === 'level');
  const [model, ...spareModels] = inputs.filter(({ kind }) => kind === 'model');
  if (!level && !model) return openUnknown(inputs);

  const opened: Opened = {
    level: level && openLevel(level, inputs),
    avatar: model && (await openAvatar(model, inputs)),
    warnings: [],
  };
  // Beside a model, an unknown file may be one of its buffers or pictures.
  const unknown = model ? [] : inputs.filter(({ kind }) => !kind);
  opened.warnings = [
    ...[...spareLevels, ...spareModels, ...unknown].map(({ name }) => `${name} was not used.`),
    ...(opened.level?.level.warnings ?? []),
    ...(opened.avatar?.fit.scene.warnings ?? []),
  ];
  return opened;
}

function openLevel({ name, bytes }: Input, inputs: Input[]): Opened['level'] {
  const stemOf = (file: string) => file.replace(/\.[^.]*$/, '').toLowerCase();
  const lits = inputs.filter(({ kind }) => kind === 'lit');
  const lit = lits.find((each) => stemOf(each.name) === stemOf(name)) ?? lits[0];
  const wads = inputs.filter(({ kind }) => kind === 'wad').map((wad) => wad.bytes);
  try {
    return { name, level: readBsp(bytes, { lit: lit?.bytes, wads }) };
  } catch (error) {
    throw new Error(`${name}: ${(error as Error).message}`, { cause: error });
  }
}

async function openAvatar({ name, bytes }: Input, inputs: Input[]): Promise<Opened['avatar']> {
  // Picked files have lost their folders.
  const resolve = (path: string) =>
    inputs.find((each) => each.name.toLowerCase() === path.split('/').at(-1)?.toLowerCase())?.bytes;
  return { name, fit: fitAvatar(await loadModel(bytes, { name, resolve })) };
}

/** No signature matched. The readers know many more, and can say what the file is instead. */
async function openUnknown(inputs: Input[]): Promise<Opened> {
  const [first] = inputs;
  if (first.kind) {
    const holds = first.kind === 'lit' ? 'coloured light' : 'textures';
    throw new Error(`${first.name} holds only ${holds}. Open it together with its .bsp.`);
  }
  if (/\.(bsp|map|pak)$/i.test(first.name))
    return { level: openLevel(first, inputs), warnings: [] };
  try {
    const avatar = await openAvatar(first, inputs);
    return { avatar, warnings: avatar?.fit.scene.warnings ?? [] };
  } catch (error) {
    if (!(error instanceof HalfspaceError && error.code === 'wrong-format')) throw error;
    throw new Error(`${error.message} Nor is it a level (.bsp).`, { cause: error });
  }
}

/** Makes the whole window a place to drop files. */
export function watchDrops(hover: (isOver: boolean) => void, drop: (files: File[]) => void): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    hover(true);
  });
  addEventListener('dragleave', (event) => {
    if (!event.relatedTarget) hover(false);
  });
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    hover(false);
    drop([...event.dataTransfer!.files]);
  });
}
