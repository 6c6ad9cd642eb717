import { sphere } from 'halfspace/collision';
import { GroundsView, PropsView } from 'halfspace/three';
import { groundHeight, groundsOf } from 'halfspace/walkthrough';
import { Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { readSchool } from '../../support/built-levels.ts';

test('the shadow of a ball that rolls up a hill stays just above the ground under it', () => {
  const level = readSchool();
  const grounds = groundsOf(level);
  const heightAt = (x, z) => groundHeight(grounds, x, z);
  const places = Array.from({ length: 900 }, (_, n) => [
    3 * (n % 30) - 45,
    30 + Math.floor(n / 30),
  ]);
  const riseFrom = ([x, z]) => heightAt(x + 1, z) - heightAt(x, z) || 0;
  const [startX, z] = places.reduce((a, b) => (riseFrom(b) > riseFrom(a) ? b : a));
  expect(riseFrom([startX, z])).toBeGreaterThan(0.2);

  const ball = { shape: sphere(0.3), position: [0, 0, 0] };
  const view = new PropsView(level, [ball], new GroundsView(level, grounds));
  const shadows = view.children.at(-1);
  for (let x = startX; x < startX + 1; x += 0.02) {
    view.place(0, { position: [x, heightAt(x, z) + 0.3, z] });
    const matrix = new Matrix4();
    shadows.getMatrixAt(0, matrix);
    const shadow = new Vector3().setFromMatrixPosition(matrix);
    expect(shadow.x).toBeCloseTo(x, 4);
    expect(Math.abs(shadow.y - heightAt(x, z) - 0.025)).toBeLessThan(0.015);
  }
});
