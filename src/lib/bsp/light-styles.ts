// A face has one lightmap for each style of light that falls on it. Scaling the lightmaps as time
// passes makes lights flicker and pulse, with no new shadows to work out. The file gives only the
// styles' numbers; these curves follow the names that level editors give them.

import { seededRandom } from '../math/random.ts';
import type { Level } from './level.ts';

/** Styles from here on belong to lights that a switch turns on and off. */
export const FIRST_SWITCHED = 32;
export const STARTS_OFF = 1;

const CURVES: Record<number, (seconds: number) => number> = {
  1: (seconds) => 1 + 0.35 * noise(seconds * 10, 1), // Flicker.
  2: (seconds) => 1 + wave(seconds / 5), // Slow, strong pulse.
  3: (seconds) => 0.5 + 0.6 * noise(seconds * 6, 3), // Candle.
  4: (seconds) => (wave(seconds * 2.5) >= 0 ? 1 : 0), // Fast strobe, kept under three a second.
  5: (seconds) => 1.3 + 0.6 * wave(seconds / 3.5), // Gentle pulse.
  6: (seconds) => 1 + 0.35 * noise(seconds * 10, 6), // Flicker.
  7: (seconds) => 0.5 + 0.6 * noise(seconds * 6, 7), // Candle.
  8: (seconds) => 0.5 + 0.6 * noise(seconds * 6, 8), // Candle.
  9: (seconds) => (wave(seconds / 1.6) >= 0 ? 2 : 0), // Slow strobe.
  10: (seconds) => (noise(Math.floor(seconds * 6), 10) < 0.7 ? 1 : 0), // Fluorescent flicker.
  11: (seconds) => 0.8 + 0.6 * wave(seconds / 3.5), // Slow pulse that never goes out.
};

/** How much a style's lightmaps count at a moment: 1 for a steady light. */
export function styleBrightness(style: number, seconds: number, off: ReadonlySet<number>): number {
  return off.has(style) ? 0 : (CURVES[style]?.(seconds) ?? 1);
}

/** The styles of the switched lights that are off when the level starts. */
export function stylesSwitchedOff(level: Level): Set<number> {
  const off = new Set<number>();
  for (const { classname, style, spawnflags } of level.entities) {
    const switched = classname?.startsWith('light') && Number(style) >= FIRST_SWITCHED;
    if (switched && Number(spawnflags) & STARTS_OFF) off.add(Number(style));
  }
  return off;
}

function wave(cycles: number): number {
  return Math.sin(2 * Math.PI * cycles);
}

/** Wanders between 0 and 1, reaching a new value at each whole `time`. */
function noise(time: number, seed: number): number {
  const step = Math.floor(time);
  const before = seededRandom(step * 16 + seed)();
  const after = seededRandom((step + 1) * 16 + seed)();
  return before + (after - before) * (time - step);
}
