// Levels and avatars, each with the bytes that take it to the others in a room.

import { readBsp, writeBsp, writeLit, type Level } from 'halfspace/bsp';
import { loadModel } from 'halfspace/model';
import { ROOM_LIMITS } from 'halfspace/net';
import { fitAvatar, type AvatarFit } from 'halfspace/walkthrough';
import { bundle, unbundle, type NamedBytes } from './bundle.ts';

/** How a level's textures are drawn: smoothed, as ours were painted to be, or texel by texel. */
export type Look = 'painted' | 'quake';

export interface LevelParcel extends NamedBytes {
  level: Level;
  look: Look;
}

export interface AvatarParcel extends NamedBytes {
  fit: AvatarFit;
}

/** A level's neighbours: its coloured light, and an empty file that marks its look. */
const LIT = 'lit';
const PAINTED = 'painted';

/**
 * @param files - Those that the level was read from, if they hold all of it. Otherwise it is
 * written out afresh.
 */
export function packLevel(
  name: string,
  level: Level,
  look: Look,
  files?: { bsp: Uint8Array; lit?: Uint8Array },
): LevelParcel {
  const { bsp, lit } = files ?? {
    bsp: writeBsp(level),
    lit: level.format === 'bsp30' ? undefined : writeLit(level),
  };
  const neighbours: NamedBytes[] = lit ? [{ name: LIT, bytes: lit }] : [];
  if (look === 'painted') neighbours.push({ name: PAINTED, bytes: new Uint8Array() });
  return { name, level, look, bytes: bundle(bsp, neighbours) };
}

export function unpackLevel({ name, bytes }: NamedBytes): LevelParcel {
  const { file, neighbours } = unbundle(bytes);
  const named = (wanted: string) => neighbours.find((each) => each.name === wanted)?.bytes;
  const level = readBsp(file, { lit: named(LIT) });
  return { name, bytes, level, look: named(PAINTED) ? 'painted' : 'quake' };
}

/** Of the files beside a model, only those that it asks for are packed. */
export async function packAvatar(model: NamedBytes, beside: NamedBytes[]): Promise<AvatarParcel> {
  const used = new Set<NamedBytes>();
  function resolve(path: string) {
    // Picked files have lost their folders.
    const wanted = path.split('/').at(-1)?.toLowerCase();
    const found = beside.find(({ name }) => name.toLowerCase() === wanted);
    if (found) used.add(found);
    return found?.bytes;
  }
  const fit = fitAvatar(await loadModel(model.bytes, { name: model.name, resolve }));
  return { name: model.name, fit, bytes: bundle(model.bytes, [...used]) };
}

export async function unpackAvatar({ name, bytes }: NamedBytes): Promise<AvatarParcel> {
  const { file, neighbours } = unbundle(bytes);
  return packAvatar({ name, bytes: file }, neighbours);
}

/** Throws if a room could not carry the parcel. */
export function checkShareable({ name, bytes }: NamedBytes): void {
  if (bytes.length <= ROOM_LIMITS.sharedBytes) return;
  const megabytes = (count: number) => Math.ceil((10 * count) / 2 ** 20) / 10;
  throw new Error(
    `${name} comes to ${megabytes(bytes.length)} MB. Everyone in the room must get a copy, ` +
      `and the limit for that is ${megabytes(ROOM_LIMITS.sharedBytes)} MB.`,
  );
}

/** The parcel's name, cut to what a room allows. */
export function labelOf({ name }: NamedBytes): string | undefined {
  return Array.from(name.trim()).slice(0, ROOM_LIMITS.roomLength).join('') || undefined;
}
