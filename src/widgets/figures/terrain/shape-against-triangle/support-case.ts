import { box, support } from 'halfspace/collision';
import { rotationAbout, v2, type Vec2 } from 'halfspace/math';

export interface RoundedBox {
  centre: Vec2;
  half: Vec2;
  angle: number;
  radius: number;
}

/** The library's support point of the sharp box, moved out by the radius. */
export function roundedSupport({ centre, half, angle, radius }: RoundedBox, direction: Vec2): Vec2 {
  const at = { position: [...centre, 0] as const, rotation: rotationAbout([0, 0, 1], angle) };
  const [x, y] = support(box([...half, 0]), at, [...direction, 0]);
  return v2.addScaled([x, y], v2.normalize(direction), radius);
}
