// The scene that every engine is given: cubes and balls dropped in five layers on rolling ground.

export type Point = [x: number, y: number, z: number];

export interface Scene {
  /** Samples along each side. They are 1 m apart, and centred on the origin. */
  samples: number;
  /** Row by row: x changes fastest. */
  heights: Float32Array;
  /** Unit cubes, and balls of radius 0.5. */
  bodies: { cube: boolean; position: Point }[];
}

/** A scene that has been built in some engine. */
export interface Running {
  step(): void;
  positions(): Point[];
  free?(): void;
}

export const STEPS = 300;
export const SECONDS = 1 / 60;
export const FRICTION = 0.5;
export const GRAVITY = -9.81;

export const groundAt = (x: number, z: number) => 2 * Math.sin(0.15 * x) * Math.cos(0.12 * z);

/**
 * @param copies - Of the 1,000 bodies. They stand whole waves of the ground apart, in rows of five,
 * so that each copy has the same work to do.
 */
export function makeScene(samples: number, copies = 1): Scene {
  const half = (samples - 1) / 2;
  const heights = new Float32Array(samples * samples);
  for (let at = 0; at < heights.length; at++) {
    heights[at] = groundAt((at % samples) - half, Math.floor(at / samples) - half);
  }
  const bodies: Scene['bodies'] = [];
  for (let copy = 0; copy < copies; copy++) {
    const east = ((copy % 5) * 4 * Math.PI) / 0.15;
    const south = (Math.floor(copy / 5) * 4 * Math.PI) / 0.12;
    for (let i = 0; i < 1000; i++) {
      const [column, row, layer] = [i % 20, Math.floor(i / 20) % 10, Math.floor(i / 200)];
      const x = (column - 9.5) * 2 + 0.3 * Math.sin(1.7 * i);
      const z = (row - 4.5) * 2 + 0.3 * Math.cos(2.3 * i);
      bodies.push({
        cube: (column + row + layer) % 2 === 0,
        position: [east + x, 5 + 2 * layer, south + z],
      });
    }
  }
  return { samples, heights, bodies };
}
