import type { FigureState } from '../../kit/figure-store.ts';
import type { Output } from '../output/output.ts';

export interface KernelCell {
  id: string;
  source: string;
  /** It runs only when asked for by name: it was restored or imported, or had to be stopped. */
  held?: boolean;
}

export type ToKernel =
  /** Every code cell, in the page's order. With no `ids`, it only tells of a move or a deletion. */
  | { type: 'run'; cells: KernelCell[]; ids: string[]; width?: number }
  | { type: 'figure'; figure: string; state: FigureState }
  | { type: 'slider'; key: string; value: number }
  | { type: 'file'; name: string; file?: Blob };

export type FromKernel =
  | { type: 'queued'; cell: string }
  | { type: 'started'; cell: string; count: number; source: string }
  | { type: 'output'; cell: string; output: Output }
  | { type: 'finished'; cell: string; ok: boolean }
  | { type: 'drive'; figure: string; patch: FigureState };
