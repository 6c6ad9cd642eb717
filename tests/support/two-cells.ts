import { writeBsp } from 'halfspace/bsp';
import { compileMap } from 'halfspace/compiler';

function brush([x, y, z], [X, Y, Z]) {
  const sides = [
    `( ${x} 0 0 ) ( ${x} 1 0 ) ( ${x} 0 1 )`,
    `( ${X} 0 0 ) ( ${X} 0 1 ) ( ${X} 1 0 )`,
    `( 0 ${y} 0 ) ( 0 ${y} 1 ) ( 1 ${y} 0 )`,
    `( 0 ${Y} 0 ) ( 1 ${Y} 0 ) ( 0 ${Y} 1 )`,
    `( 0 0 ${z} ) ( 1 0 ${z} ) ( 0 1 ${z} )`,
    `( 0 0 ${Z} ) ( 0 1 ${Z} ) ( 1 0 ${Z} )`,
  ];
  return `{\n${sides.map((side) => `${side} brick 0 0 0 1 1\n`).join('')}}\n`;
}

/** A .bsp of two sealed rooms, 10 m across, with their floors at height 0 and a wall at x = 0. */
export async function twoCells() {
  const min = [-336, -176, -16];
  const max = [336, 176, 144];
  const walls = [0, 1, 2].flatMap((axis) => [
    brush(min, max.with(axis, min[axis] + 16)),
    brush(min.with(axis, max[axis] - 16), max),
  ]);
  const starts = [-160, 160].map(
    (x) => `{\n"classname" "info_player_start"\n"origin" "${x} 0 32"\n}\n`,
  );
  const divider = brush(min.with(0, -8), max.with(0, 8));
  const map = `{\n"classname" "worldspawn"\n${walls.join('')}${divider}}\n${starts.join('')}`;
  return writeBsp((await compileMap(map, { light: false })).level);
}
