// North of the hall, both floors have the same plan. The corridor bends twice, so that from any
// one room most of the others cannot be seen.
//
//        +--+------------+
//        |  | cafe,      |
//        |    library    |
//        |  +------------+----+---------+
//        |    corridor        | maths,  |
//        +---+-- ----------+    physics |
//            | computers,  |  |         |
//            | studio      |  |         |
//            +-------------+  +--+------+
//            |       hall        |

import type { Vec3 } from 'halfspace/math';
import * as furniture from '../kit/furniture.ts';
import { HEADROOM, STOREY, type Plan } from '../kit/plan.ts';
import { series, type Facing, type Part, type Span } from '../kit/shapes.ts';

/** One floor of the wing. Heights are measured from that floor. */
class Floor {
  private readonly plan: Plan;
  private readonly z: number;

  constructor(plan: Plan, z: number) {
    this.plan = plan;
    this.z = z;
  }

  room(x: Span, y: Span, floor: string, dado: string): void {
    const finish = { floor, ceiling: 'plaster', wall: 'plaster', dado };
    this.plan.room(x, y, [this.z, this.z + HEADROOM], finish);
  }

  add(parts: Part[], [x, y, z = 0]: number[], facing?: Facing): void {
    this.plan.add(parts, [x, y, this.z + z], facing);
  }

  /** A door with the room's name over it, on the side that it faces. */
  door(name: string, x: number, y: number, facing: Facing): void {
    this.plan.doorway([x, y, this.z], facing);
    this.add(furniture.picture(`sign_${name}`, 56, 10.5), [x, y, 88], facing);
  }

  window(x: number, y: number, facing: Facing, width = 64): void {
    const at: Vec3 = [x, y, this.z + 36];
    this.plan.window(at, facing, width, 64);
  }

  lamps(xs: number[], ys: number[], strength?: number): void {
    for (const x of xs)
      for (const y of ys) this.add(furniture.ceilingLamp(strength), [x, y, HEADROOM]);
  }
}

export function wing(plan: Plan): void {
  const ground = new Floor(plan, 0);
  corridor(ground, 'tiles', 'dado_teal');
  computerRoom(ground);
  classroom(ground, 'maths', 'dado_blue', 'mustard');
  cafe(ground);

  const upper = new Floor(plan, STOREY);
  corridor(upper, 'boards', 'dado_clay');
  studio(upper);
  classroom(upper, 'physics', 'dado_teal', 'terracotta');
  library(upper);

  for (const z of [0, STOREY]) plan.doorway([152, 192, z], 'south', 56, 88);
  for (const x of [-176, -16]) plan.skylight([x - 40, x + 40], [224, 288], STOREY + HEADROOM);
}

function corridor(floor: Floor, flooring: string, dado: string): void {
  floor.room([112, 192], [200, 360], flooring, dado);
  floor.room([-352, 192], [360, 440], flooring, dado);
  floor.room([-352, -272], [440, 680], flooring, dado);
  floor.window(152, 440, 'south');
  floor.window(-352, 400, 'east');
  floor.window(-312, 680, 'south');
  floor.lamps([152], [280], 380);
  floor.lamps([88, -72, -232], [400], 380);
  floor.lamps([-312], [560], 380);
  floor.add(furniture.cabinet(128, 'lockers'), [-64, 440]);
  floor.add(furniture.picture('print_a', 40, 40), [112, 280, 48], 'east');
  floor.add(furniture.picture('print_b', 40, 40), [-200, 440, 48]);
  floor.add(furniture.picture('mural', 72, 48), [-352, 560, 44], 'east');
}

function computerRoom(floor: Floor): void {
  floor.room([-256, 104], [200, 352], 'carpet', 'dado_blue');
  floor.door('computers', 40, 360, 'north');
  floor.window(-256, 276, 'east', 96);
  floor.lamps([-176, -72, 32], [276], 420);
  for (const x of [-200, -120, -40]) {
    floor.add(furniture.table(80, 24), [x, 340]);
    floor.add(furniture.table(80, 24), [x, 212]);
    for (const seat of [x - 18, x + 18]) {
      floor.add(furniture.computer(), [seat, 340]);
      floor.add(furniture.stool('terracotta'), [seat, 318]);
      floor.add(furniture.computer(), [seat, 212], 'north');
      floor.add(furniture.stool('mustard'), [seat, 234]);
    }
  }
  floor.add(furniture.picture('board', 96, 48), [104, 268, 40], 'west');
}

function classroom(floor: Floor, name: string, dado: string, seats: string): void {
  floor.room([200, 456], [200, 440], 'boards', dado);
  floor.door(name, 192, 248, 'west');
  for (const y of [264, 376]) floor.window(456, y, 'west');
  floor.window(368, 200, 'north', 96);
  floor.lamps([264, 392], [328], 420);
  floor.add(furniture.picture('board', 112, 56), [328, 440, 38]);
  floor.add(furniture.table(56, 24), [248, 400]);
  for (const x of [296, 400]) {
    for (const y of [280, 352]) {
      floor.add(furniture.table(56, 20), [x, y]);
      for (const seat of [x - 13, x + 13])
        floor.add(furniture.chair(seats), [seat, y - 18], 'north');
    }
  }
  floor.add(furniture.picture('print_a', 36, 36), [200, 360, 48], 'east');
}

function northRoom(floor: Floor, name: string, flooring: string, dado: string): void {
  floor.room([-264, 56], [448, 680], flooring, dado);
  floor.door(name, -272, 616, 'west');
  for (const y of [512, 616]) floor.window(56, y, 'west');
}

function cafe(floor: Floor): void {
  northRoom(floor, 'cafe', 'tiles', 'dado_clay');
  for (const x of [-168, -40]) floor.window(x, 680, 'south');
  floor.lamps([-184, -48], [560], 460);
  floor.add(furniture.counter(128, 'terracotta'), [-176, 496], 'north');
  floor.add(furniture.picture('sign_cafe', 96, 18), [-176, 448, 68], 'north');
  for (const [x, y] of [
    [-128, 632],
    [-8, 616],
    [-24, 512],
  ]) {
    floor.add(furniture.roundTable(), [x, y]);
    floor.add(furniture.chair('teal'), [x - 26, y], 'east');
    floor.add(furniture.chair('mustard'), [x + 26, y], 'west');
  }
  floor.add(furniture.picture('print_b', 40, 40), [-24, 448, 48], 'north');
}

function library(floor: Floor): void {
  northRoom(floor, 'library', 'boards', 'dado_teal');
  floor.lamps([-184, -48], [560], 520);
  floor.add(furniture.cabinet(256, 'books'), [-96, 680]);
  floor.add(furniture.cabinet(128, 'books'), [-160, 448], 'north');
  floor.add(furniture.rug(160, 104, 'carpet'), [-120, 568]);
  floor.add(furniture.table(96, 36), [-120, 568]);
  for (const x of [-144, -96]) {
    floor.add(furniture.chair('terracotta'), [x, 594]);
    floor.add(furniture.chair('terracotta'), [x, 542], 'north');
  }
  floor.add(furniture.sofa(72, 'mustard'), [-16, 448], 'north');
  floor.add(furniture.plant(), [36, 564]);
}

function studio(floor: Floor): void {
  floor.room([-256, 104], [200, 352], 'boards', 'dado_blue');
  floor.door('studio', 40, 360, 'north');
  floor.window(-256, 276, 'east', 96);
  floor.lamps([-96, 64], [276], 340);
  series(-200, 72, 3).forEach((x, i) => {
    floor.add(furniture.easel(i % 2 ? 'print_a' : 'print_b'), [x, 332]);
    floor.add(furniture.stool('teal'), [x, 304]);
  });
  floor.add(furniture.table(112, 28), [-96, 214]);
  floor.add(furniture.picture('mural', 72, 48), [-96, 200, 44], 'north');
}
