import { contentsAt, fromQuake, playerStarts, readBsp } from 'halfspace/bsp';
import { seededRandom, v3 } from 'halfspace/math';
import { LevelView } from 'halfspace/three';
import { PerspectiveCamera, Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { corpus, corpusBytes, corpusJson } from '../support/corpus.ts';

const names = corpus ? Object.keys(corpusJson('quake/expected.json').bsp) : [];
const EYES = 40;
const RAYS = 25;

/** Every face that is drawn at all, as triangles in metres inside a sphere. It uses no tree. */
function facesOf(level, entities) {
  const owners = [{ model: 0, origin: [0, 0, 0] }, ...entities.filter((entity) => entity.visible)];
  return owners.flatMap((owner) => {
    const { firstFace, faceCount } = level.models[owner.model];
    return level.faces.slice(firstFace, firstFace + faceCount).map((face, i) => {
      const corners = face.vertices.map(
        (vertex) => new Vector3(...fromQuake(v3.add(level.vertices[vertex], owner.origin))),
      );
      const reach = Math.max(...corners.map((corner) => corner.distanceToSquared(corners[0])));
      return { index: firstFace + i, owner, corners, reach };
    });
  });
}

function firstHit(faces, ray) {
  const point = new Vector3();
  let nearest;
  for (const face of faces) {
    const { corners, reach } = face;
    if (ray.distanceSqToPoint(corners[0]) > reach) continue;
    for (let i = 2; i < corners.length; i++) {
      if (!ray.intersectTriangle(corners[0], corners[i], corners[i - 1], true, point)) continue;
      const distance = point.distanceTo(ray.origin);
      if (!nearest || distance < nearest.distance) nearest = { face, distance };
    }
  }
  return nearest?.face;
}

describe.skipIf(!corpus)('culling the Quake corpus', () => {
  test('covers eleven levels', () => {
    expect(names).toHaveLength(11);
  });

  test.each(names)('keeps every face of %s that a ray from the eye reaches', (name) => {
    const level = readBsp(corpusBytes(`quake/bsp/${name}`));
    const view = new LevelView(level);
    const faces = facesOf(level, view.entities);
    const random = seededRandom(7);
    const between = (low, high) => low + random() * (high - low);
    const open = level.leaves
      .slice(1, level.models[0].leafCount + 1)
      .filter((leaf) => leaf.faces[0]);
    const camera = new PerspectiveCamera(75, 1.6, 0.001, 1000);
    const missed = [];
    let hits = 0;
    let drawn = 0;

    for (let eyes = 0; eyes < EYES;) {
      const { min, max } = open[Math.floor(random() * open.length)].bounds;
      const eye =
        eyes === 0 ? playerStarts(level)[0].origin : min.map((x, i) => between(x, max[i]));
      if (['solid', 'sky'].includes(contentsAt(level, eye))) continue;
      eyes++;
      camera.position.set(...fromQuake(eye));
      camera.rotation.set(between(-1, 1), between(0, 7), 0, 'YXZ');
      const culled = view.update(camera);
      drawn += view.counts.facesDrawn;

      for (let rays = 0; rays < RAYS; rays++) {
        const through = new Vector3(between(-1, 1), between(-1, 1), 1).unproject(camera);
        const direction = through.sub(camera.position).normalize();
        const face = firstHit(faces, new Ray(camera.position, direction));
        if (!face) continue;
        hits++;
        const { index, owner } = face;
        const kept = owner.model ? culled.entities.includes(owner) : culled.faces.includes(index);
        if (!kept) missed.push({ eye, index });
      }
    }
    expect(missed).toEqual([]);
    expect(hits).toBeGreaterThan(EYES * 2);
    expect(drawn / EYES).toBeLessThan(level.faces.length * 0.75);
  });
});
