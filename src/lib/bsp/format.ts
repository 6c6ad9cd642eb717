// The layout of a .bsp file: a version, a directory of fifteen lumps, and the lumps themselves.

import type { Level } from './level.ts';
import type { Layout } from './records.ts';

/** A file's first four bytes, as a little-endian number. BSP2's spell its name. */
export const VERSIONS: Record<Level['format'], number> = { bsp29: 29, bsp30: 30, bsp2: 0x32505342 };

// #region lumps
/** The lumps, in the order of the directory. */
export const LUMPS = [
  'entities',
  'planes',
  'textures',
  'vertices',
  'visibility',
  'nodes',
  'mappings',
  'faces',
  'lighting',
  'clipNodes',
  'leaves',
  'leafFaces',
  'edges',
  'faceEdges',
  'models',
] as const;
// #endregion

/** The bytes of each lump. */
export type Lumps = Record<(typeof LUMPS)[number], Uint8Array>;

/** Where a lump lies, in bytes from the start of the file. */
export const DIRECTORY_ENTRY = { offset: 'u32', length: 'u32' } as const;

/** The version and the directory, in bytes. */
export const HEADER_SIZE = 4 + LUMPS.length * 8;

/** A face has room for four light styles. This fills the slots that it does not use. */
export const NO_STYLE = 255;

// #region layouts
/** The record of each lump that is a table. BSP2 differs only in the width of its numbers. */
export function layoutsOf(format: Level['format']) {
  const index = format === 'bsp2' ? 'u32' : 'u16';
  const child = format === 'bsp2' ? 'i32' : 'i16';
  const corner = [format === 'bsp2' ? 'f32' : 'i16', 3] as const;
  const vector = ['f32', 3] as const;
  return {
    planes: { normal: vector, distance: 'f32', axis: 'i32' },
    vertices: { position: vector },
    nodes: {
      plane: 'u32',
      front: child,
      back: child,
      min: corner,
      max: corner,
      firstFace: index,
      faceCount: index,
    },
    mappings: {
      s: vector,
      sOffset: 'f32',
      t: vector,
      tOffset: 'f32',
      texture: 'u32',
      flags: 'u32',
    },
    faces: {
      plane: index,
      side: index,
      firstEdge: 'u32',
      edgeCount: index,
      mapping: index,
      styles: ['u8', 4],
      lightOffset: 'i32',
    },
    clipNodes: { plane: 'u32', front: child, back: child },
    leaves: {
      contents: 'i32',
      visibilityOffset: 'i32',
      min: corner,
      max: corner,
      firstFace: index,
      faceCount: index,
      ambientSound: ['u8', 4],
    },
    leafFaces: { face: index },
    edges: { from: index, to: index },
    // Two faces share an edge. One of them walks it backwards, and names it by its negative.
    faceEdges: { edge: 'i32' },
    models: {
      min: vector,
      max: vector,
      origin: vector,
      roots: ['i32', 4],
      leafCount: 'u32',
      firstFace: 'u32',
      faceCount: 'u32',
    },
  } as const satisfies Partial<Record<keyof Lumps, Layout>>;
}
// #endregion

/** Large levels let a 16-bit child run past 32,767, where it reads as negative. */
export function widenChild(format: Level['format'], child: number, nodeCount: number): number {
  return format !== 'bsp2' && child < 0 && child + 0x10000 < nodeCount ? child + 0x10000 : child;
}

/** The layouts of one format. */
export type Layouts = ReturnType<typeof layoutsOf>;
