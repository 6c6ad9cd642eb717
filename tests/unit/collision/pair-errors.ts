import { manifold, overlaps, separation } from 'halfspace/collision';
import { v3 } from 'halfspace/math';
import { exactSeparation, gapAlong, heightOver, placedCore } from './oracle.ts';

/** Each way in which the library's answers about a pair could be wrong, in metres. */
export function pairErrors([shapeA, atA, shapeB, atB], margin) {
  const origin = atA.position;
  const a = placedCore(shapeA, atA, origin);
  const b = placedCore(shapeB, atB, origin);
  const exact = exactSeparation(a, b);
  const outside = (core, point) => Math.max(0, heightOver(core, v3.subtract(point, origin)));
  const errors = {};

  const swapped = separation(shapeB, atB, shapeA, atA);
  const answers = {
    direct: separation(shapeA, atA, shapeB, atB),
    watched: separation(shapeA, atA, shapeB, atB, { observer() {} }),
    swapped: {
      ...swapped,
      normal: v3.scale(swapped.normal, -1),
      pointA: swapped.pointB,
      pointB: swapped.pointA,
    },
  };
  for (const [name, { distance, normal, pointA, pointB }] of Object.entries(answers)) {
    errors[`${name} distance`] = Math.abs(distance - exact.distance);
    // Where directions tie any of them is right, so a normal is judged by the gap along it.
    errors[`${name} normal`] = Math.abs(gapAlong(a, b, normal) - exact.distance);
    errors[`${name} points`] = Math.max(
      outside(a, pointA),
      outside(b, pointB),
      v3.distance(v3.addScaled(pointA, normal, distance), pointB),
    );
  }
  const agrees = overlaps(shapeA, atA, shapeB, atB) === exact.distance <= 0;
  errors.verdict = agrees ? 0 : Math.abs(exact.distance);

  const found = manifold(shapeA, atA, shapeB, atB, { margin });
  if (!found) return { ...errors, 'manifold depth': Math.max(0, margin - exact.distance) };
  const { normal, contacts } = found;
  errors['manifold depth'] = Math.abs(
    Math.max(...contacts.map(({ depth }) => depth)) + exact.distance,
  );
  errors['manifold normal'] = Math.abs(gapAlong(a, b, normal) - exact.distance);
  errors['manifold ids'] = contacts.length - new Set(contacts.map(({ id }) => id)).size;
  // Capsules that lie side by side may stray by a twentieth of their radii, which lifts a point.
  const lift = (a.radius + b.radius) * 0.05;
  errors['manifold points'] = Math.max(
    ...contacts.flatMap(({ point, depth }) => [
      outside(a, v3.addScaled(point, normal, depth / 2)) - lift,
      outside(b, v3.addScaled(point, normal, -depth / 2)) - lift,
      -depth - margin,
      0,
    ]),
  );
  return errors;
}
