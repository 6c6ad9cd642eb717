// Each avatar has limits, but a room may hold hundreds of them. So they have a limit together too.

import type { ModelCost } from 'halfspace/model';
import { AVATAR_LIMITS } from 'halfspace/walkthrough';

export interface Worn {
  cost: ModelCost;
  /** How many people wear it. */
  wearers: number;
}

/**
 * What the others' avatars may come to, in multiples of one avatar's limit. Pictures and key frames
 * are held once, however many wear them. The rest is paid for each wearer, on every frame.
 */
const TOTALS: [measure: keyof ModelCost, multiple: number, paid: 'once' | 'per wearer'][] = [
  ['texels', 3, 'once'],
  ['keyFrames', 4, 'once'],
  ['nodes', 8, 'per wearer'],
  ['drawCalls', 4, 'per wearer'],
  ['triangles', 3, 'per wearer'],
  ['vertices', 3, 'per wearer'],
  ['joints', 4, 'per wearer'],
  ['weights', 3, 'per wearer'],
  ['morphedVertices', 3, 'per wearer'],
];

/** The part of each total that an avatar takes, from 0 to 1 if it fits. */
const sharesOf = ({ cost, wearers }: Worn) =>
  TOTALS.map(
    ([measure, multiple, paid]) =>
      (cost[measure] * (paid === 'once' ? 1 : wearers)) / (multiple * AVATAR_LIMITS[measure]),
  );

/** The keys of those that can be drawn. The cheapest go first, so a costly one pushes nobody out. */
export function affordable(worn: ReadonlyMap<string, Worn>): Set<string> {
  const priced = [...worn].map(([key, each]) => ({ key, shares: sharesOf(each) }));
  priced.sort((a, b) => Math.max(...a.shares) - Math.max(...b.shares));
  const keys = new Set<string>();
  let spent = TOTALS.map(() => 0);
  for (const { key, shares } of priced) {
    const withIt = spent.map((share, total) => share + shares[total]);
    if (withIt.some((share) => share > 1)) continue;
    spent = withIt;
    keys.add(key);
  }
  return keys;
}
