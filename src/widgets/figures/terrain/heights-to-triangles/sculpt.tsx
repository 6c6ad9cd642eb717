import { editHeights, heightAt } from 'halfspace/collision';
import { clamp, v2, type Vec2, type Vec3 } from 'halfspace/math';
import { useMemo, useState } from 'preact/hooks';
import {
  between,
  Button,
  Choice,
  Circle,
  counted,
  figure,
  fixed,
  Handle,
  Line,
  Panels,
  Readout,
  Stage,
  Toggle,
  useFrames,
  Value,
} from '../../../kit/index.ts';
import { Solid, Stage3D } from '../../../kit/three/index.ts';
import { GreyMap } from './grey-map.tsx';
import { onPage, upTo } from '../shared/grid-view.tsx';
import { Ground } from '../shared/ground.tsx';
import { ImageHeights } from './image-heights.tsx';
import { BRUSH_RADIUS, dab, emptyLand, FIRST_HEIGHTS, scatter, SIDE } from './playground.ts';

const STEP = 1 / 60;
const LAST = SIDE - 1;
/** How much each tool adds for each sample that it travels. */
const RATES = { raise: 9, dig: -9, move: 0 };
/** A thing below this height has fallen off the edge. */
const GONE = -6;
const onMap = between<Vec2>([0, -LAST], [LAST, 0]);

export default figure({
  description:
    'A greyscale picture, and beside it the landscape that it describes: white is high and black is low. Balls, crates and capsules wait above the slopes.',
  state: {
    heights: FIRST_HEIGHTS,
    brush: [20, -28] as Vec2,
    tool: 'raise' as keyof typeof RATES,
    running: false,
    drops: 0,
    message: '',
  },
  draw({ state: { heights, brush, tool, running, drops, message }, set, bind }) {
    const land = useMemo(emptyLand, []);
    useMemo(
      () =>
        editHeights(land, { min: [0, 0], max: [LAST, LAST] }, (_, i, j) => heights[j * SIDE + i]),
      [heights],
    );
    const scene = useMemo(() => scatter(land), [drops]);
    const [, redraw] = useState(0);
    useFrames(running, (seconds) => {
      for (scene.owed += seconds; scene.owed >= STEP; scene.owed -= STEP) scene.world.step(STEP);
      redraw((frames) => frames + 1);
    });

    function paint(wanted: Vec2, pressed = false): void {
      const to = onMap(wanted);
      const from = pressed ? to : brush;
      const travel = pressed ? 2 : v2.distance(from, to);
      const dabs = tool === 'move' ? 0 : Math.ceil(travel);
      const painted = upTo(dabs).reduce(
        (sofar, index) =>
          dab(sofar, onPage(v2.lerp(from, to, (index + 1) / dabs)), (RATES[tool] * travel) / dabs),
        heights,
      );
      set({ brush: to, heights: painted, message: '' });
    }
    const ring = upTo(25).map((step): Vec3 => {
      const onGrid = v2.add(onPage(brush), v2.rotate([BRUSH_RADIUS, 0], (step * Math.PI) / 12));
      const [x, z] = onGrid.map((along) => (clamp(along, 0, LAST) - LAST / 2) * land.scale[0]);
      return [x, heightAt(land, x, z)!, z];
    });
    const [i, j] = onPage(brush).map(Math.round);
    const sample = land.heights[j * SIDE + i];
    return (
      <>
        <Panels shares={[2, 3]}>
          <Stage x={[-3, LAST + 3]} y={[-LAST - 3, 3]} height={340}>
            <GreyMap heights={heights} side={SIDE} onPaint={paint} />
            <Circle at={brush} radius={BRUSH_RADIUS} tone="gold" fill={0.25} name="brush" />
            <Handle<Vec2>
              label="The brush"
              tone="gold"
              name="brush"
              value={brush}
              onChange={paint}
            />
          </Stage>
          <Stage3D
            radius={7.6}
            target={[0, 1.9, 0]}
            orbit={{ yaw: 0.2, pitch: 0.48, zoom: 0.92 }}
            height={340}
          >
            <Ground field={land} highest={6.5} />
            {scene.things.map(
              ({ shape, body: { position, rotation } }) =>
                position[1] > GONE && (
                  <Solid shape={shape} at={{ position, rotation }} tone="orange" name="body" />
                ),
            )}
            <Line points={ring} tone="gold" name="brush" />
          </Stage3D>
        </Panels>
        <Readout>
          {message || (
            <>
              Sample ({i}, {j}), under the brush, is{' '}
              <Value tone="gold" name="brush">
                {sample}
              </Value>
              , which means {fixed(sample * land.heightScale)} m. The whole landscape is{' '}
              {counted(land.heights.byteLength)} bytes.
            </>
          )}
        </Readout>
        <Choice
          label="Brush"
          options={{ move: 'Move', raise: 'Raise', dig: 'Dig' }}
          {...bind('tool')}
        />
        <Button onClick={() => set({ running: true, drops: drops + 1 })}>Drop things</Button>
        <Toggle label="Run" {...bind('running')} />
        <ImageHeights
          side={SIDE}
          onRead={(read) => set(read.heights ? { ...read, drops: drops + 1 } : read)}
        />
      </>
    );
  },
});
