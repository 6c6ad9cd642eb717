// What a cell can show, as plain data that crosses from the kernel to the page.

import type { Quat, Vec2, Vec3 } from 'halfspace/math';
import type { ErrorReport } from '../code/errors.ts';
import type { Inspected } from './inspect.ts';

export interface SliderSpec {
  /** Names the slider across runs. Two with the same label and range are one slider. */
  key: string;
  label: string;
  min: number;
  max: number;
  step: number;
  value: number;
}

/** A polygon, or a point if there is only one corner. */
export interface Outline {
  label?: string;
  points: Vec2[];
}

export interface PlacedShape {
  shape: unknown;
  position: Vec3;
  rotation?: Quat;
}

/** Why a cell did not run: it needs `name`, from a `cell` that failed or that awaits the reader. */
export interface Blocked {
  kind: 'blocked';
  name: string;
  cell: string;
  reason: 'failed' | 'held';
}

export type Output =
  | { kind: 'log'; level: 'log' | 'warn' | 'error'; text: string }
  | { kind: 'value'; value: Inspected }
  | { kind: 'table'; columns: string[]; rows: Inspected[][]; total: number }
  | { kind: 'markup'; html: string }
  | { kind: 'drawing'; outlines: Outline[] }
  | { kind: 'shapes'; shapes: PlacedShape[] }
  | { kind: 'object'; json: unknown }
  | { kind: 'slider'; slider: SliderSpec }
  | { kind: 'error'; error: ErrorReport }
  | { kind: 'notice'; text: string }
  | Blocked;

/** The order in which the things of one drawing or chart take the palette's colours. */
export const SERIES_TONES = ['blue', 'orange', 'green', 'purple', 'red', 'gold', 'grey'] as const;
export const SERIES_COLOURS = SERIES_TONES.map((tone) => `var(--${tone})`);
