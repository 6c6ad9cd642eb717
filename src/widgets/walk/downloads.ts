import { readBsp } from 'halfspace/bsp';
import { loadModel } from 'halfspace/model';
import { fitAvatar, type AvatarFit } from 'halfspace/walkthrough';
import { siteUrl } from '~/site/url.ts';
import { packLevel, type LevelParcel, type Look } from './parcels.ts';

/** Where a level is, relative to the site's base. */
export interface LevelAddress {
  name: string;
  url: string;
  lit: string | null;
}

/** What server.json says. */
export interface Offer {
  relay: string | null;
  level: LevelAddress | null;
}

export const BUILDING: LevelAddress = {
  name: 'Halfspace School',
  url: 'generated/building.bsp',
  lit: 'generated/building.lit',
};

async function download(path: string): Promise<Uint8Array> {
  const response = await fetch(siteUrl(path)).catch(() => undefined);
  if (response?.ok) return new Uint8Array(await response.arrayBuffer());
  const cause = response ? `the server answered ${response.status}` : 'the server did not answer';
  throw new Error(`${path} could not be downloaded: ${cause}.`);
}

/** A host that has no server.json offers nothing. */
export async function downloadOffer(): Promise<Offer> {
  try {
    const response = await fetch(siteUrl('server.json'), { cache: 'no-store' });
    return { relay: null, level: null, ...(await response.json()) };
  } catch {
    return { relay: null, level: null };
  }
}

export async function downloadLevel(address: LevelAddress, look: Look): Promise<LevelParcel> {
  const colours = address.lit ? download(address.lit) : undefined;
  const [bsp, lit] = await Promise.all([download(address.url), colours]);
  return packLevel(address.name, readBsp(bsp, { lit }), look, { bsp, lit });
}

export async function downloadAvatar(): Promise<AvatarFit> {
  return fitAvatar(await loadModel(await download('generated/avatar.glb')));
}
