// A whole GLB file, small enough to show every byte: five coloured vertices and three triangles.

import type { Vec2 } from 'halfspace/math';
import { outline } from './flat.ts';

export const CORNERS = outline(-1, -1, 1, -1, 1, 0.5, 0, 1.5, -1, 0.5);
const COLOURS = [
  [47, 138, 245, 255],
  [40, 180, 110, 255],
  [252, 196, 23, 255],
  [235, 70, 60, 255],
  [150, 100, 235, 255],
];
export const INDICES = [0, 1, 2, 0, 2, 4, 4, 2, 3];
export const STRIDE = 16;

export const hex = (byte: number) => byte.toString(16).padStart(2, '0');

const words = (...numbers: number[]) => [...new Uint8Array(new Uint32Array(numbers).buffer)];
const letters = (text: string) => [...new TextEncoder().encode(text)];

/** Wraps JSON and binary data as a GLB file. Each chunk is padded to a multiple of four bytes. */
export function glbOf(json: object, binary: number[]): Uint8Array {
  const chunk = (type: string, data: number[], filler: number) => {
    const padded = [...data, ...Array.from({ length: -data.length & 3 }, () => filler)];
    return [...words(padded.length), ...letters(type), ...padded];
  };
  const whole = { asset: { version: '2.0' }, buffers: [{ byteLength: binary.length }], ...json };
  const chunks = [
    ...chunk('JSON', letters(JSON.stringify(whole)), 0x20),
    ...chunk('BIN\0', binary, 0),
  ];
  return new Uint8Array([...letters('glTF'), ...words(2, 12 + chunks.length), ...chunks]);
}

export function houseFile(corners: Vec2[] = CORNERS): Uint8Array {
  const vertices = corners.flatMap(([x, y], at) => [
    ...new Uint8Array(new Float32Array([x, y, 0]).buffer),
    ...COLOURS[at],
  ]);
  const indices = [...new Uint8Array(new Uint16Array(INDICES).buffer)];
  const extreme = (pick: typeof Math.min) => [
    ...[0, 1].map((axis) => pick(...corners.map((corner) => corner[axis]))),
    0,
  ];
  const json = {
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, COLOR_0: 1 }, indices: 2 }] }],
    accessors: [
      {
        bufferView: 0,
        byteOffset: 0,
        componentType: 5126,
        type: 'VEC3',
        count: 5,
        min: extreme(Math.min),
        max: extreme(Math.max),
      },
      {
        bufferView: 0,
        byteOffset: 12,
        componentType: 5121,
        normalized: true,
        type: 'VEC4',
        count: 5,
      },
      { bufferView: 1, byteOffset: 0, componentType: 5123, type: 'SCALAR', count: INDICES.length },
    ],
    bufferViews: [
      { buffer: 0, byteOffset: 0, byteLength: vertices.length, byteStride: STRIDE },
      { buffer: 0, byteOffset: vertices.length, byteLength: indices.length },
    ],
  };
  return glbOf(json, [...vertices, ...indices]);
}

/** A flat list of numbers, cut into elements. */
export const elementsOf = (numbers: ArrayLike<number>, width: number) =>
  Array.from({ length: numbers.length / width }, (_, at) =>
    Array.from({ length: width }, (_, part) => numbers[at * width + part]),
  );
