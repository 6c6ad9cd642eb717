// The entrance hall, two storeys high, and the walled garden to the south of it.

import type { Vec2 } from 'halfspace/math';
import * as furniture from '../kit/furniture.ts';
import { HEADROOM, STOREY, WALL, type Plan } from '../kit/plan.ts';
import {
  box,
  clip,
  drum,
  place,
  prism,
  region,
  series,
  trim,
  type Part,
  type Span,
} from '../kit/shapes.ts';

const HALL_HEIGHT = 272;
/** The gallery runs along the north wall, and this is its edge. */
const GALLERY_EDGE = 96;
const RISE = 8;
const TREAD = 14;

export function hall(plan: Plan): void {
  const finish = { floor: 'tiles', ceiling: 'plaster', wall: 'plaster', dado: 'dado_teal' };
  plan.room([-256, 256], [-192, 192], [0, HALL_HEIGHT], finish);
  plan.doorway([0, -192, 0], 'north', 96, 88);
  plan.window([0, -192, 112], 'north', 96, 120, true);
  for (const x of [-144, 144]) plan.window([x, -192, 40], 'north', 96, 192, true);
  for (const y of [-112, 16]) plan.window([256, y, 40], 'west', 64, 192);

  for (const x of [-192, -64, 64, 192]) {
    plan.add([box([x - 4, x + 4], [-192, 192], [HALL_HEIGHT - 16, HALL_HEIGHT], 'birch')]);
  }
  for (const x of [-128, 0, 128]) {
    plan.skylight([x - 36, x + 36], [-128, 0], HALL_HEIGHT);
    plan.add(furniture.pendant(48, 270), [x, 40, HALL_HEIGHT]);
  }

  plan.add(gallery());
  plan.add(staircase([-256, -176]));
  plan.add(furniture.picture('sign_halfspace', 208, 39), [-24, 192, 212]);
  plan.add(furniture.picture('mural', 144, 96), [-256, -56, 136], 'east');

  plan.add(furniture.counter(112, 'teal'), [-32, 140, 0]);
  plan.add(furniture.picture('sign_welcome', 96, 18), [-32, 192, 64]);
  plan.add(furniture.sofa(72, 'terracotta'), [256, -48, 0], 'west');
  plan.add(furniture.sofa(72, 'mustard'), [-176, 32, 0], 'east');
  plan.add(furniture.sofa(72, 'terracotta'), [-24, 192, STOREY]);
  plan.add(furniture.plant(), [-160, -28, 0]);
  plan.add(furniture.plant(), [232, 168, 0]);
  plan.add(furniture.plant(), [-232, 170, STOREY]);
  plan.add(starts());
}

function gallery(): Part[] {
  const edge = GALLERY_EDGE;
  const paint = { all: 'paint', top: 'boards', bottom: 'plaster' };
  const parts: Part[] = [
    box([-256, 256], [edge, 192], [HEADROOM, STOREY], paint),
    trim(box([-176, 256], [edge - 1, edge], [STOREY - 4, STOREY], 'oak')),
    trim(box([-256, 120], [191, 192], [STOREY, STOREY + 5], 'paint')),
    trim(box([184, 256], [191, 192], [STOREY, STOREY + 5], 'paint')),
    ...place(furniture.railing(432), [-176, edge + 2, STOREY]),
  ];
  for (const x of [-120, 64]) {
    parts.push(...place([drum([6, 6], [0, HEADROOM], 'paint')], [x, edge + 8, 0]));
  }
  for (const x of [-176, -32, 152])
    parts.push(...place(furniture.ceilingLamp(300), [x, 148, HEADROOM]));
  return parts;
}

/** One straight flight along the west wall, up to the gallery, with a rail on its open side. */
function staircase([west, east]: Span): Part[] {
  const steps = STOREY / RISE - 1;
  const foot = GALLERY_EDGE - steps * TREAD;
  const parts: Part[] = [];
  for (let step = 0; step < steps; step++) {
    const y = foot + step * TREAD;
    const top = (step + 1) * RISE;
    parts.push(
      box([west, east - 4], [y, y + TREAD], [0, top], { all: 'paint', top: 'oak', front: 'riser' }),
    );
    const middle = y + TREAD / 2;
    parts.push(
      trim(
        box([east - 2.5, east - 1.5], [middle - 0.5, middle + 0.5], [top + 8, top + 38], 'paint'),
      ),
    );
  }

  /** A band that climbs with the stairs, between two heights above the edges of the treads. */
  const band = (x: Span, below: number | 'floor', above: number, paint: string) => {
    const outline: Vec2[] = [
      [foot, below === 'floor' ? 0 : RISE + below],
      [GALLERY_EDGE, below === 'floor' ? 0 : STOREY + below],
      [GALLERY_EDGE, STOREY + above],
      [foot, RISE + above],
    ];
    return prism(outline, 0, x, paint);
  };
  const newel = (y: number, z: Span) => box([east - 5, east + 1], [y - 3, y + 3], z, 'oak');
  return [
    ...parts,
    band([east - 4, east], 'floor', 5, 'teal'),
    band([east - 4, east], 32, 35, 'oak'),
    band([east - 4, east], 'floor', 36, 'clip'),
    newel(foot - 3, [0, 48]),
    newel(GALLERY_EDGE + 2, [STOREY, STOREY + 40]),
  ];
}

/** The first visitor faces the stairs and the gallery. Those who follow stand in a ring, facing in. */
function starts(): Part[] {
  const ring = series(0, 45, 8).map((degrees): Part => {
    const radians = (degrees * Math.PI) / 180;
    const x = Math.round(32 + 120 * Math.cos(radians));
    const y = Math.round(-48 + 96 * Math.sin(radians));
    const angle = (degrees + 180 + 20) % 360;
    return { origin: [x, y, 25], keys: { classname: 'info_player_deathmatch', angle } };
  });
  return [
    { origin: [168, -160, 25], keys: { classname: 'info_player_start', angle: 128 } },
    ...ring,
  ];
}

export function garden(plan: Plan): void {
  const north = -192 - WALL;
  const south = -456;
  const wallHeight = 64;
  const top = HALL_HEIGHT + 16;
  plan.room([-288, 288], [south, north], [0, top], {
    floor: 'grass',
    ceiling: 'brick',
    wall: 'brick',
  });
  // Above a low wall, three sides and the top are sky.
  plan.sky(region([-288, 288], [south, north], [top, top + 4]));
  plan.sky(region([-288, 288], [south - 4, south], [wallHeight, top]));
  plan.sky(region([-292, -288], [south, north], [wallHeight, top]));
  plan.sky(region([288, 292], [south, north], [wallHeight, top]));

  plan.add([
    box([-288, 288], [south, south + 20], [0, 40], 'leaves'),
    box([-288, 288], [north - 48, north], [0, 1], 'paving'),
    box([-48, 48], [south + 20, north - 48], [0, 1], 'paving'),
    trim(box([-288, 288], [north - 4, north], [top - 12, top], 'paint')),
    clip([-288, 288], [south, south + 20], [0, top]),
  ]);
  plan.add(furniture.picture('sign_halfspace', 96, 18), [0, north, 93]);
  plan.add(furniture.sofa(72, 'birch'), [0, south + 24, 1], 'north');
  plan.add(furniture.tree(48), [-184, -352, 0]);
  plan.add(furniture.tree(40), [-104, -392, 0]);
  plan.add(furniture.tree(40), [128, -384, 0]);
}
