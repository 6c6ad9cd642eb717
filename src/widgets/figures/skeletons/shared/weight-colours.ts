import type { NodeColour } from 'halfspace/three';
import { Color, SRGBColorSpace } from 'three';

/** Steps of this share of the colour wheel never come back to the same hue. */
const GOLDEN_TURN = 0.381966;

/** A hue for each node, far from those of the nodes that are numbered next to it. */
export const nodeColour: NodeColour = (node) => {
  const { r, g, b } = new Color().setHSL(
    (0.58 + node * GOLDEN_TURN) % 1,
    0.75,
    0.58,
    SRGBColorSpace,
  );
  return [r, g, b];
};

/** One node in orange, and all the others in grey. */
export const colourOnly =
  (chosen: number): NodeColour =>
  (node) =>
    node === chosen ? [1, 0.2, 0.01] : [0.42, 0.45, 0.5];
