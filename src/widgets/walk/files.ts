// Files that the reader picks or drops. What a file is depends on its first bytes, not its name.

import { HalfspaceError, readBsp } from 'halfspace/bsp';
import type { Compiling } from '../compiling/index.ts';
import { bytesOf } from '../files/chosen.ts';
import { packAvatar, packLevel, type AvatarParcel, type LevelParcel } from './parcels.ts';

export interface Opened {
  level?: LevelParcel;
  avatar?: AvatarParcel;
  warnings: string[];
}

/** Other games' levels are listed too, because `readBsp` can say whose they are. */
const SIGNATURES = {
  // oxlint-disable-next-line no-control-regex -- A level begins with its version, in binary.
  level: /^([\x1d\x1e]\0\0\0|BSP2|2PSB|[IVQRF]BSP)/,
  lit: /^QLIT/,
  wad: /^WAD[23]/,
  // Both are text that opens with a brace, but only in JSON does a colon follow the first key.
  map: /^(\xef\xbb\xbf)?\s*(\/\/|\{\s*(\/\/|\{|"[^"]*"\s*"))/,
  model: /^(glTF|(\xef\xbb\xbf)?\s*\{)/,
};

interface Input {
  name: string;
  bytes: Uint8Array;
  kind: string | undefined;
}

async function readInput(file: File): Promise<Input> {
  const { name } = file;
  const bytes = await bytesOf(file);
  const opening = String.fromCharCode(...bytes.subarray(0, 256));
  const kind = Object.entries(SIGNATURES).find(([, pattern]) => pattern.test(opening))?.[0];
  // The compiler can say on which line a .map goes wrong, even if that is the first.
  return { name, bytes, kind: kind ?? (/\.map$/i.test(name) ? 'map' : undefined) };
}

/**
 * A level, an avatar or both. If either cannot be read, it throws, and gives neither.
 *
 * @param compiling - For a .map: how to follow its compile, and to cancel it.
 */
export async function openFiles(files: File[], compiling: Compiling = {}): Promise<Opened> {
  const inputs = await Promise.all(files.map(readInput));
  const [level, ...spareLevels] = inputs.filter(({ kind }) => kind === 'level' || kind === 'map');
  const [model, ...spareModels] = inputs.filter(({ kind }) => kind === 'model');
  if (!level && !model) return openUnknown(inputs);

  const avatar = model && (await packAvatar(model, inputs));
  const opened = level && (await openLevel(level, inputs, compiling));
  // Beside a model, an unknown file may be one of its buffers or pictures.
  const unknown = model ? [] : inputs.filter(({ kind }) => !kind);
  const warnings = [
    ...[...spareLevels, ...spareModels, ...unknown].map(({ name }) => `${name} was not used.`),
    ...(opened?.warnings ?? []),
    ...(avatar?.fit.scene.warnings ?? []),
  ];
  return { level: opened?.level, avatar, warnings };
}

async function openLevel(input: Input, inputs: Input[], compiling?: Compiling): Promise<Opened> {
  const { name, bytes } = input;
  const stemOf = (file: string) => file.replace(/\.[^.]*$/, '').toLowerCase();
  const lits = inputs.filter(({ kind }) => kind === 'lit');
  const lit = (lits.find((each) => stemOf(each.name) === stemOf(name)) ?? lits[0])?.bytes;
  const wads = inputs.filter(({ kind }) => kind === 'wad').map((wad) => wad.bytes);
  try {
    if (input.kind === 'map') {
      const { compileInWorker } = await import('../compiling/index.ts');
      const text = new TextDecoder().decode(bytes);
      const { level, warnings } = await compileInWorker(text, { ...compiling, wads });
      return { level: packLevel(name, level, 'quake'), warnings };
    }
    const level = readBsp(bytes, { lit, wads });
    // Only the textures that a level takes from its .wad files need travel with it.
    const whole = wads.length === 0 ? { bsp: bytes, lit } : undefined;
    return { level: packLevel(name, level, 'quake', whole), warnings: level.warnings };
  } catch (error) {
    throw new Error(`${name}: ${(error as Error).message}`, { cause: error });
  }
}

/** No signature matched. The readers know many more, and can say what the file is instead. */
async function openUnknown(inputs: Input[]): Promise<Opened> {
  const [first] = inputs;
  if (first.kind) {
    const holds = first.kind === 'lit' ? 'coloured light' : 'textures';
    const partner = first.kind === 'lit' ? '.bsp' : '.bsp or .map';
    throw new Error(`${first.name} holds only ${holds}. Open it together with its ${partner}.`);
  }
  if (/\.(bsp|pak)$/i.test(first.name)) return openLevel(first, inputs);
  try {
    const avatar = await packAvatar(first, inputs);
    return { avatar, warnings: avatar.fit.scene.warnings };
  } catch (error) {
    if (!(error instanceof HalfspaceError && error.code === 'wrong-format')) throw error;
    throw new Error(`${error.message} Nor is it a level (.bsp or .map).`, { cause: error });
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
