import { cellTriangles, clipPolygon, heightAt, heightfield, sphere } from 'halfspace/collision';
import type { Vec3 } from 'halfspace/math';
import { World } from 'halfspace/physics';
import { useMemo } from 'preact/hooks';
import {
  Dot,
  figure,
  fixed,
  Label,
  Line,
  Readout,
  Scrubber,
  Toggle,
  Value,
} from '../../../kit/index.ts';
import { Floor, Segments, Solid, Stage3D } from '../../../kit/three/index.ts';
import { upTo } from '../shared/grid-view.tsx';
import { Ground } from '../shared/ground.tsx';
import { replay, STEP_SECONDS } from '../shared/replay.ts';

const HEIGHTS = [1.5, 0.8, 0, 1.5];
const BALL = sphere(0.25);
const START: Vec3 = [-0.1, 1.85, -0.55];
const STEPS = 170;
const CORNERS = HEIGHTS.map((height, index): Vec3 => [
  index % 2 ? 2 : -2,
  height,
  index < 2 ? -2 : 2,
]);
const POSTS = CORNERS.flatMap(([x, y, z]): Vec3[] => [
  [x, 0, z],
  [x, y, z],
]);

const LEVELS = upTo(10).map((level) => 0.075 + 0.15 * level);

/** The ends of a triangle's level lines, lifted a little so that the ground does not hide them. */
const contoursOf = (corners: readonly Vec3[]) =>
  LEVELS.flatMap((level) =>
    clipPolygon(corners, { normal: [0, 1, 0], distance: level })
      .filter(([, y]) => Math.abs(y - level) < 1e-9)
      .map(([x, y, z]): Vec3 => [x, y + 0.01, z]),
  );

function roll(flipped: boolean) {
  const field = heightfield({
    width: 2,
    length: 2,
    heights: HEIGHTS,
    scale: [4, 1, 4],
    diagonals: flipped ? 'flipped' : 'default',
  });
  const world = new World();
  world.add({ shape: field });
  const ball = world.add({ shape: BALL, position: START });
  const path = replay(world, STEPS, () => ball.position);
  // The ball is shown as far as the border.
  return { field, path: path.filter(([x, , z]) => heightAt(field, x, z) !== null) };
}

export default figure({
  description:
    'One cell has two high corners and two low ones. Its diagonal joins the low corners and makes a valley, down which a ball rolls. With the other diagonal it is a ridge, and the ball rolls another way.',
  state: { flipped: false, step: 120 },
  draw({ state: { flipped, step }, bind }) {
    const runs = useMemo(() => [roll(false), roll(true)], []);
    const { field, path } = runs[Number(flipped)];
    const [first, second] = cellTriangles(field, 0, 0).map(({ vertices }) => vertices);
    const diagonal = first.filter((vertex) => second.some((other) => `${other}` === `${vertex}`));
    return (
      <>
        <Stage3D
          radius={2.2}
          target={[0, 0.6, 0]}
          orbit={{ yaw: 0.2, pitch: 0.55, zoom: 0.85 }}
          height={350}
        >
          <Floor size={2} />
          <Ground field={field} highest={2} />
          <Segments ends={[first, second].flatMap(contoursOf)} tone="blue" width={1} />
          <Segments ends={POSTS} width={1} />
          <Segments ends={diagonal} tone="purple" width={3.5} name="diagonal" />
          <Solid
            shape={BALL}
            at={{ position: path[Math.min(step, path.length - 1)] }}
            tone="orange"
            name="body"
          />
          <Line points={runs[Number(!flipped)].path} dashed width={1.5} />
          <Line points={path} tone="orange" />
          <Dot at={START} tone="orange" hollow />
          {CORNERS.map((corner) => (
            <Label at={corner} offset={[0, 14]} tone="blue">
              {fixed(corner[1], 1)}
            </Label>
          ))}
        </Stage3D>
        <Readout>
          The{' '}
          <Value tone="purple" name="diagonal">
            diagonal
          </Value>{' '}
          makes a {flipped ? 'ridge' : 'valley'}, and the middle of the cell is{' '}
          <Value tone="blue">{fixed(heightAt(field, 0, 0)!)} m</Value> high.
        </Readout>
        <Scrubber steps={STEPS} secondsPerStep={STEP_SECONDS} {...bind('step')} />
        <Toggle label="Flip the diagonal" {...bind('flipped')} />
      </>
    );
  },
});
