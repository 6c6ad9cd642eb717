// Seeded pairs of shapes in every arrangement that is known to trouble a narrow phase.

import { box, capsule, hull, separation, sphere, triangle } from 'halfspace/collision';
import { rotationAbout, v3 } from 'halfspace/math';

export const TYPES = ['sphere', 'capsule', 'triangle', 'box', 'hull'];

export const ARRANGEMENTS = [
  'separated',
  'near-touching',
  'touching',
  'shallow',
  'deep',
  'parallel',
  'nearly-parallel',
  'same-position',
  'coplanar',
  'lattice',
];

/** The size of each shape, and their distance from the origin. */
export const SCALES = {
  '1 m': [1, 1, 3],
  '1 mm': [1e-3, 1e-3, 0],
  '1 km': [1e3, 1e3, 0],
  '1 m at 10 km': [1, 1, 1e4],
  '1 mm at 10 km': [1e-3, 1e-3, 1e4],
  '1 mm and 1 km': [1e-3, 1e3, 0],
};

const multiply = ([x, y, z, w], [i, j, k, l]) => [
  w * i + x * l + y * k - z * j,
  w * j + y * l + z * i - x * k,
  w * k + z * l + x * j - y * i,
  w * l - x * i - y * j - z * k,
];

export function randomPair(random, typeA, typeB, arrangement, [sizeA, sizeB, away]) {
  const lattice = arrangement === 'lattice';
  const coplanar = arrangement === 'coplanar';
  const between = (low, high) => low + (high - low) * random();
  const signed = () => (lattice ? Math.round(between(-2.5, 2.5)) / 2 : between(-1, 1));
  const vector = (size) => [size * signed(), size * signed(), coplanar ? 0 : size * signed()];
  const turn = (angle) => rotationAbout([between(-1, 1), between(-1, 1), between(-1, 1)], angle);

  function shape(type, size) {
    const length = () => size * (lattice ? Math.floor(between(0, 3.9)) / 2 : between(0.1, 1.2));
    if (type === 'sphere') return sphere(length());
    if (type === 'capsule') return capsule(length() / 2, length());
    if (type === 'box') return box([length(), length(), length()]);
    const count = type === 'triangle' ? 3 : Math.floor(between(4, 11));
    const points = Array.from({ length: count }, () => vector(size));
    const [a, b, c] = points;
    const area = v3.length(v3.cross(v3.subtract(b, a), v3.subtract(c, a)));
    if (area < 1e-3 * size * size) return shape(type, size);
    return type === 'triangle' ? triangle(a, b, c) : hull(points);
  }

  const sizes = random() < 0.5 ? [sizeA, sizeB] : [sizeB, sizeA];
  const a = shape(typeA, sizes[0]);
  const twins = typeA === typeB && sizeA === sizeB && random() < 0.2;
  const b = twins ? a : shape(typeB, sizes[1]);
  const upright = lattice && random() < 0.5;
  const atA = { position: vector(away), rotation: upright ? [0, 0, 0, 1] : turn(between(0, 7)) };
  const relative = {
    parallel: [0, 0, 0, 1],
    'nearly-parallel': turn(10 ** between(-16, -2)),
    'same-position': random() < 0.5 ? [0, 0, 0, 1] : turn(between(0, 7)),
    coplanar: multiply(
      rotationAbout([0, 0, 1], between(0, 7)),
      turn(random() < 0.5 ? 0 : 10 ** between(-16, -4)),
    ),
    lattice: rotationAbout(
      [
        [1, 0, 0],
        [0, 1, 0],
      ][Math.round(random())],
      (Math.floor(between(0, 4)) * Math.PI) / 4,
    ),
  }[arrangement];
  const offset = vector(arrangement === 'same-position' ? 0 : Math.max(sizeA, sizeB));
  const atB = {
    position: v3.add(atA.position, v3.rotate(offset, atA.rotation)),
    rotation: relative ? multiply(atA.rotation, relative) : turn(between(0, 7)),
  };

  // Sliding along the library's normal only sets the scene: the oracle measures it afresh.
  const small = Math.min(sizeA, sizeB);
  const hair = Math.sign(between(-1, 1)) * 10 ** between(-15, -2.3);
  const wanted = {
    separated: between(0.05, 2),
    'near-touching': hair,
    touching: 0,
    shallow: between(-0.1, 0),
    parallel: random() < 0.5 ? hair : undefined,
    'nearly-parallel': random() < 0.5 ? hair : undefined,
  }[arrangement];
  if (wanted !== undefined) {
    const { distance, normal } = separation(a, atA, b, atB);
    atB.position = v3.addScaled(atB.position, normal, wanted * small - distance);
  }
  return [a, atA, b, atB];
}
