// The school of the walkthrough, written as code that produces a .map file.

import { MATERIALS as SMALL } from '../building/textures.ts';
import { mapText } from '../kit/map-text.ts';
import { plain, wadOf } from '../kit/materials.ts';
import { box, prism, region, series } from '../kit/shapes.ts';
import { grounds } from './grounds.ts';
import { HALL } from './layout.ts';
import { life } from './life.ts';
import { SchoolPlan } from './school-plan.ts';

const MATERIALS = { ...SMALL, turf: plain(62, 4) };

/** A clear morning, with the sun in the south-east. */
const WORLD = {
  message: 'Halfspace School',
  wad: 'school.wad',
  _sunlight: 420,
  _sunlight_color: '255 236 200',
  _sunlight_mangle: '128 -38 0',
  _sunlight2: 220,
  _sunlight2_color: '205 226 255',
  _minlight: 120,
  _anglescale: 0.85,
  _gamma: 2.2,
};

/** The text of the school's .map file. */
export function schoolMap(): string {
  const plan = new SchoolPlan();
  plan.mass(region([-264, 264], [-72, 704], [-12, 320]), 'brick');
  plan.room(HALL.x, HALL.y, [0, HALL.height], { floor: 'tiles', ceiling: 'paint', wall: 'paint' });
  plan.doorway([0, HALL.y[0], 0], 'north', 128, 96);
  plan.add(
    series(0, 1, 15).map((i) =>
      box([-64, 64], [376 + 14 * i, 390 + 14 * i], [0, 8 * i + 8], 'oak'),
    ),
  );
  plan.add([box(HALL.x, [586, 696], [112, 128], 'boards')]);
  plan.add([
    prism(
      [
        [-400, -12],
        [-72, -12],
        [-72, 0],
        [-304, 0],
      ],
      0,
      [-264, 264],
      'paving',
    ),
  ]);
  plan.add([...grounds(), ...life()]);
  return mapText(plan.parts(), WORLD, MATERIALS);
}

/** The bytes of the .wad file that holds its textures. */
export function schoolWad(): Uint8Array {
  return wadOf(MATERIALS);
}
