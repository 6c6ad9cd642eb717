// What it costs to open the largest level, and to choose what to draw of it each frame,
// in CPU time.

import { readFileSync } from 'node:fs';
import { PerspectiveCamera } from 'three';
import { fromQuake, readBsp, type Level } from '../../../dist/bsp/index.js';
import { seededRandom, v3 } from '../../../dist/math/index.js';
import { LevelView } from '../../../dist/three/index.js';
import type { Comparison } from '../../harness.ts';
import { cpuTimeOf } from './cpu-time.ts';

const PLACES = 100;

export function* drawing(folder: string): Iterable<Comparison<number>> {
  const bytes = readFileSync(`${folder}/bsp/e4m4.bsp`);
  const alone = (job: () => unknown) => ({
    rounds: 5,
    entrants: [{ engine: 'Halfspace', run: () => cpuTimeOf(job), timeOf: (time: number) => time }],
    check() {},
  });

  const loading = { group: 'Loading e4m4.bsp', unit: 'ms' } as const;
  yield { ...loading, case: 'readBsp', ...alone(() => readBsp(bytes)) };
  yield {
    ...loading,
    case: 'readBsp and LevelView',
    ...alone(() => new LevelView(readBsp(bytes))),
  };

  const view = new LevelView(readBsp(bytes));
  const camera = new PerspectiveCamera(75, 16 / 9, 0.05, 1000);
  const places = placesIn(view.level);
  for (const [name, frames] of [
    ['turning on the spot', 15],
    ['in a new leaf every frame', 1],
  ] as const) {
    yield {
      group: 'Culling e4m4.bsp and listing its triangles, per frame',
      case: name,
      unit: 'ms',
      operations: PLACES * frames,
      ...alone(() => {
        places.forEach((place, turn) => {
          camera.position.set(...place);
          for (let frame = 0; frame < frames; frame++) {
            camera.rotation.y = turn + (2 * Math.PI * frame) / frames;
            view.update(camera, frame / 60);
          }
        });
      }),
    };
  }
}

/** The middles of random leaves. */
function placesIn({ leaves, models }: Level) {
  const random = seededRandom(1);
  return Array.from({ length: PLACES }, () => {
    const { min, max } = leaves[1 + Math.floor(random() * models[0].leafCount)].bounds;
    return fromQuake(v3.lerp(min, max, 0.5));
  });
}
