import { lightmapExtents } from 'halfspace/bsp';
import { aabbOfPoints } from 'halfspace/math';

export const ROOM = 128;

/** A 16 by 16 texture. Each mip level is one colour: the given index, plus the level. */
export function flatTexture(name, colour = 8) {
  const mips = [0, 1, 2, 3].map((mip) => new Uint8Array((16 >> mip) ** 2).fill(colour + mip));
  return { name, width: 16, height: 16, mips };
}

/**
 * A level built by hand: a row of cubic leaves along +X from the origin, each with a floor, whose
 * PVS is itself and its neighbours. A floor's light is its sample's x / 4, and floors alternate
 * between two textures. Model 1 is a slab across the middle of the second room, with only a top.
 */
export function corridor(rooms = 4) {
  const level = {
    format: 'bsp29',
    entities: [
      { classname: 'worldspawn', message: 'Café' },
      { classname: 'info_player_start', origin: '64 64 24', angle: '0' },
      { classname: 'func_door', model: '*1' },
    ],
    planes: [],
    vertices: [],
    faces: [],
    mappings: [0, 1].map((texture) => ({
      s: [1, 0, 0],
      sOffset: 0,
      t: [0, 1, 0],
      tOffset: 0,
      texture,
      flags: 0,
    })),
    textures: [flatTexture('stone'), flatTexture('wood', 20)],
    nodes: [],
    leaves: [],
    clipNodes: [],
    models: [],
    warnings: [],
  };
  const samples = [];
  const rows = [];
  const span = (from, to) => ({ min: [from, 0, 0], max: [to, ROOM, ROOM] });

  const plane = (axis, distance) =>
    level.planes.push({ normal: [0, 1, 2].map((i) => Number(i === axis)), distance }) - 1;
  const node = (fields, bounds) =>
    level.nodes.push({ ...fields, bounds, firstFace: 0, faceCount: 0 }) - 1;
  const clipNode = (fields) => level.clipNodes.push(fields) - 1;
  const leaf = (contents, bounds, faces = [], visibilityOffset = -1) =>
    ~(level.leaves.push({ contents, bounds, faces, visibilityOffset }) - 1);

  function levelFace(from, to, z, mapping) {
    const corners = [
      [from, 0, z],
      [from, ROOM, z],
      [to, ROOM, z],
      [to, 0, z],
    ];
    const vertices = corners.map((corner) => level.vertices.push(corner) - 1);
    const lightOffset = samples.length;
    const face = {
      plane: plane(2, z),
      flipped: false,
      vertices,
      mapping,
      styles: [0],
      lightOffset,
    };
    const { s, width, height } = lightmapExtents(level, face);
    for (let i = 0; i < width * height; i++) samples.push((s + 16 * (i % width)) / 4);
    return level.faces.push(face) - 1;
  }

  function boxTree(add, box, inside, outside) {
    let child = inside;
    for (const axis of [0, 1, 2]) {
      child = add({ plane: plane(axis, box.min[axis]), front: child, back: outside }, box);
      child = add({ plane: plane(axis, box.max[axis]), front: outside, back: child }, box);
    }
    return child;
  }

  leaf('solid', aabbOfPoints([[0, 0, 0]]));
  let inside;
  for (let room = 0; room < rooms; room++) {
    const [from, to] = [room * ROOM, (room + 1) * ROOM];
    const child = leaf('empty', span(from, to), [levelFace(from, to, 0, room % 2)], rows.length);
    const split = room > 0 && { plane: plane(0, from), front: child, back: inside };
    inside = split ? node(split, span(0, to)) : child;

    const row = new Uint8Array(Math.ceil(rooms / 8));
    for (let seen = Math.max(0, room - 1); seen <= Math.min(rooms - 1, room + 1); seen++) {
      row[seen >> 3] |= 1 << (seen & 7);
    }
    row.forEach((byte, i) => {
      if (byte !== 0) rows.push(byte);
      else if (row[i - 1] === 0) rows[rows.length - 1]++;
      else rows.push(0, 1);
    });
  }

  const world = span(0, rooms * ROOM);
  const shrunk = { min: [16, 16, 24], max: [rooms * ROOM - 16, ROOM - 16, ROOM - 32] };
  level.models.push({
    bounds: world,
    roots: [boxTree(node, world, inside, ~0), boxTree(clipNode, shrunk, -1, -2), -1, -1],
    leafCount: rooms,
    firstFace: 0,
    faceCount: rooms,
  });

  const slab = span(188, 196);
  const grown = { min: [172, -16, -32], max: [212, ROOM + 16, ROOM + 24] };
  level.models.push({
    bounds: slab,
    roots: [boxTree(node, slab, ~0, leaf('empty', slab)), boxTree(clipNode, grown, -2, -1), -1, -1],
    leafCount: 1,
    firstFace: levelFace(188, 196, ROOM, 0),
    faceCount: 1,
  });

  const lighting = Uint8Array.from(samples.flatMap((sample) => [sample, sample, sample]));
  return { ...level, visibility: Uint8Array.from(rows), lighting };
}
