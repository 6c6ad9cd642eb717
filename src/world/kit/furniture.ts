// Each piece stands on the origin and faces south. Those for a wall have their backs at y = 0.

import { box, clip, drum, place, series, trim, type Marker, type Part } from './shapes.ts';

export function table(width: number, depth: number): Part[] {
  const x = width / 2;
  const y = depth / 2;
  return [
    box([-x, x], [-y, y], [22, 24], 'birch'),
    box([-x + 2, -x + 4], [-y + 2, y - 2], [0, 22], 'paint'),
    box([x - 4, x - 2], [-y + 2, y - 2], [0, 22], 'paint'),
    clip([-x, x], [-y, y], [0, 24]),
  ];
}

export function roundTable(): Part[] {
  return [
    drum([16, 16], [22, 24], 'birch'),
    box([-2, 2], [-2, 2], [0, 22], 'steel'),
    clip([-16, 16], [-16, 16], [0, 24]),
  ];
}

export function chair(colour: string): Part[] {
  return [
    box([-7, 7], [-7, 7], [12, 14], colour),
    box([-7, 7], [5, 7], [14, 28], colour),
    box([-7, -6], [-7, 7], [0, 12], 'birch'),
    box([6, 7], [-7, 7], [0, 12], 'birch'),
    clip([-7, 7], [-7, 7], [0, 28]),
  ];
}

export function stool(colour: string): Part[] {
  return [box([-6, 6], [-6, 6], [0, 14], { all: 'birch', top: colour })];
}

export function sofa(width: number, colour: string): Part[] {
  const x = width / 2;
  return [
    box([-x, x], [-24, 0], [4, 14], colour),
    box([-x, x], [-6, 0], [14, 28], colour),
    box([-x - 3, -x], [-24, 0], [0, 20], 'birch'),
    box([x, x + 3], [-24, 0], [0, 20], 'birch'),
    clip([-x - 3, x + 3], [-24, 0], [0, 28]),
  ];
}

export function computer(): Part[] {
  return [
    box([-9, 9], [3, 4], [28, 40], { all: 'steel', front: 'screen' }),
    box([-2, 2], [4, 5], [24, 34], 'steel'),
    box([-7, 7], [-8, -3], [24, 24.5], 'steel'),
  ].map(trim);
}

/** `width` is a multiple of 32, and the shelves stand on multiples of 32 to line up with their books. */
export function cabinet(width: number, front: 'books' | 'lockers'): Part[] {
  const x = width / 2;
  return [
    box([-x, x], [-12, 0], [0, 64], { all: 'birch', front }),
    box([-x - 2, -x], [-14, 0], [0, 64], 'birch'),
    box([x, x + 2], [-14, 0], [0, 64], 'birch'),
    box([-x - 2, x + 2], [-14, 0], [64, 66], 'birch'),
    clip([-x - 2, x + 2], [-14, 0], [0, 66]),
  ];
}

export function counter(width: number, colour: string): Part[] {
  const x = width / 2;
  return [
    box([-x + 2, x - 2], [-10, 10], [0, 30], { all: colour, front: 'slats' }),
    box([-x, x], [-12, 12], [30, 33], 'paint'),
    clip([-x, x], [-12, 12], [0, 33]),
  ];
}

/** A clipped shrub in a pot. */
export function plant(): Part[] {
  return [
    box([-8, 8], [-8, 8], [0, 16], { all: 'paint', top: 'steel' }),
    trim(box([-1, 1], [-1, 1], [16, 26], 'oak')),
    ...crown(12, 26).map(trim),
    clip([-8, 8], [-8, 8], [0, 48]),
  ];
}

export function tree(radius: number): Part[] {
  return [
    box([-4, 4], [-4, 4], [0, 80], 'oak'),
    ...crown(radius, 80),
    clip([-radius, radius], [-radius, radius], [80, 80 + 2 * radius]),
  ];
}

function crown(radius: number, base: number) {
  const level = (fraction: number) => base + radius * fraction;
  return [
    drum([radius / 2, radius], [level(0), level(0.5)], 'leaves'),
    drum([radius, radius], [level(0.5), level(1.25)], 'leaves'),
    drum([radius, radius / 2], [level(1.25), level(2)], 'leaves'),
  ];
}

/** A picture or a sign. The origin is the middle of its bottom edge. */
export function picture(texture: string, width: number, height: number): Part[] {
  return [
    trim(box([-width / 2, width / 2], [-1, 0], [0, height], { all: 'steel', front: texture })),
  ];
}

export function rug(width: number, depth: number, colour: string): Part[] {
  return [trim(box([-width / 2, width / 2], [-depth / 2, depth / 2], [0, 0.5], colour))];
}

export function easel(painting: string): Part[] {
  return [
    ...[-10, 8].map((x) => box([x, x + 2], [0, 2], [0, 58], 'oak')),
    box([-16, 16], [-3, 0], [24, 26], 'oak'),
    ...place(picture(painting, 28, 28), [0, 0, 26]),
    clip([-16, 16], [-3, 2], [0, 58]),
  ];
}

/** A balustrade that runs along +X. */
export function railing(length: number): Part[] {
  return [
    box([0, length], [-2, 2], [32, 35], 'oak'),
    box([0, length], [-1, 1], [3, 5], 'paint'),
    ...series(6, 12, Math.floor(length / 12)).map((x) =>
      trim(box([x - 0.5, x + 0.5], [-0.5, 0.5], [5, 32], 'paint')),
    ),
    clip([0, length], [-2, 2], [0, 36]),
  ];
}

/** A glowing panel. The origin is on the ceiling. */
export function ceilingLamp(strength = 520): Part[] {
  return [
    trim(box([-14, 14], [-14, 14], [-2, 0], { all: 'paint', bottom: 'glow' })),
    lamp(-4, { light: strength * 0.7, mangle: '0 -90 0', angle: 180, _softangle: 130 }),
    // A faint second light, lower down, keeps the ceiling from looking gloomy.
    lamp(-44, { light: strength / 4 }),
  ];
}

/** A drum of light on a cord. The origin is on the ceiling. */
export function pendant(drop: number, strength: number): Part[] {
  return [
    trim(box([-0.5, 0.5], [-0.5, 0.5], [-drop, 0], 'steel')),
    trim(drum([16, 8], [-drop - 10, -drop], { all: 'mustard', bottom: 'glow' })),
    lamp(-drop - 14, { light: strength }),
  ];
}

/** Warm light that fades with the square of distance. */
function lamp(z: number, keys: Marker['keys']): Marker {
  return {
    origin: [0, 0, z],
    keys: { classname: 'light', delay: 5, _color: '255 232 196', ...keys },
  };
}
