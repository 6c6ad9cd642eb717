import {
  boundingBox,
  box,
  cellsUnderBox,
  gridPoint,
  localBox,
  overlaps,
  triangle,
  trianglesInBox,
  type FieldTriangle,
} from 'halfspace/collision';
import { rotationAbout, v3, type Vec2, type Vec3 } from 'halfspace/math';
import {
  between,
  figure,
  Handle,
  Label,
  Panels,
  Polygon,
  Readout,
  Stage,
  Strokes,
  Value,
  type Look,
} from '../../../kit/index.ts';
import { Solid, Stage3D } from '../../../kit/three/index.ts';
import { fromSide } from '../shared/boxes.ts';
import { Rectangle } from '../shared/rectangle.tsx';
import { fieldOf } from '../shared/fields.ts';
import { Cells, GridBox, GridLines, onPage, upTo } from '../shared/grid-view.tsx';
import { Ground } from '../shared/ground.tsx';

const FIELD = fieldOf([15, 9], (i, j) => 1.1 * Math.sin(0.55 * i - 4.3) + 0.35 * Math.cos(0.7 * j));
const TURN = 0.3;
const PLACED = { position: [0, 0, 0] as Vec3, rotation: rotationAbout([0, 1, 0], TURN) };
const CRATE = box([0.9, 0.6, 0.9]);
const MIDDLE = gridPoint(FIELD, [0, 0, 0]);
const ROWS = upTo(FIELD.length).map((j) =>
  upTo(FIELD.width).map((i): Vec2 => [i - MIDDLE[0], FIELD.heights[j * FIELD.width + i]]),
);
const LOOKS: Look[] = [
  { tone: 'green', fill: 0.1, width: 0.8, name: 'cells' },
  { tone: 'purple', fill: 0.25, width: 1.3, name: 'kept' },
  { tone: 'red', fill: 0.5, width: 2.2, name: 'touching' },
];

const toWorld = (point: Vec3) => v3.rotate(point, PLACED.rotation);
const toField = (point: Vec3) => v3.rotate(point, rotationAbout([0, 1, 0], -TURN));
const inReach = between<Vec3>([-7, -1.5, -4.5], [7, 3, 4.5]);

export default figure({
  description:
    'A crate rests against a hillside, seen in the world, from above and from the side. Of the 224 triangles of the ground, only those in a small rectangle of cells are made, fewer are kept, and fewer still touch the crate.',
  state: { centre: [0.15, 0.35, 0.3] as Vec3 },
  draw({ state: { centre }, set }) {
    const moveTo = (to: Vec3) => set({ centre: inReach(to) });
    const crateAt = { position: toWorld(centre) };
    const local = localBox(boundingBox(CRATE, crateAt), PLACED);
    const made: FieldTriangle[] = [];
    const kept = trianglesInBox(FIELD, local, {
      observer: (seen) => seen.step === 'triangle' && made.push(seen.triangle),
    });
    const touching = kept.filter(({ vertices }) =>
      overlaps(CRATE, crateAt, triangle(...vertices), PLACED),
    );
    const stages = [made, kept, touching];
    const seenAs = (see: (vertex: Vec3) => Vec2 | Vec3) =>
      stages.flatMap((triangles, stage) =>
        triangles
          .filter((one) => !stages[stage + 1]?.includes(one))
          .map(({ vertices }) => <Polygon points={vertices.map(see)} {...LOOKS[stage]} />),
      );
    const body = { tone: 'orange', name: 'body' } as const;
    return (
      <>
        <Stage3D radius={4.4} orbit={{ yaw: 0.05, pitch: 0.55, zoom: 1 }} height={290}>
          <Ground field={FIELD} at={PLACED} />
          <Solid shape={CRATE} at={crateAt} fill={0.55} {...body} />
          {seenAs(toWorld)}
          <Handle<Vec3>
            label="The crate in the world"
            plane={[0, 1, 0]}
            value={crateAt.position}
            onChange={(to) => moveTo(toField(to))}
            {...body}
          />
        </Stage3D>
        <Panels shares={[1, 1]}>
          <Stage x={[-1.5, 15.5]} y={[-8.8, 1.6]}>
            <Label at={[7, 0.8]}>From above</Label>
            <GridLines field={FIELD} />
            <Cells of={cellsUnderBox(FIELD, local)} fill={0} />
            {seenAs((vertex) => onPage(gridPoint(FIELD, vertex)))}
            <GridBox
              of={{ min: gridPoint(FIELD, local.min), max: gridPoint(FIELD, local.max) }}
              fill={0}
              {...body}
            />
            <Handle<Vec2>
              label="The crate from above"
              value={onPage(gridPoint(FIELD, centre))}
              onChange={([i, up]) => moveTo([i - MIDDLE[0], centre[1], -up - MIDDLE[1]])}
              {...body}
            />
          </Stage>
          <Stage x={[-7.65, 7.65]} y={[-3.5, 5.86]}>
            <Label at={[0, 5.14]}>From the side</Label>
            <Strokes lines={ROWS} tone="blue" width={0.8} faint />
            {seenAs(fromSide)}
            <Rectangle of={local} fill={0.1} {...body} />
            <Handle<Vec2>
              label="The crate from the side"
              value={fromSide(centre)}
              onChange={([x, y]) => moveTo([x, y, centre[2]])}
              {...body}
            />
          </Stage>
        </Panels>
        <Readout>
          Of {2 * (FIELD.width - 1) * (FIELD.length - 1)} triangles,{' '}
          <Value tone="green" name="cells">
            {made.length} are made
          </Value>
          ,{' '}
          <Value tone="purple" name="kept">
            {kept.length} {kept.length === 1 ? 'is' : 'are'} kept
          </Value>{' '}
          and{' '}
          <Value tone="red" name="touching">
            {touching.length} {touching.length === 1 ? 'touches' : 'touch'}
          </Value>{' '}
          the crate.
        </Readout>
      </>
    );
  },
});
