import { funnel } from 'halfspace/collision';
import { counted, figure, Readout, Slider, Stage, Value } from '../../../kit/index.ts';
import { Links, Planks } from './planks.tsx';
import { scatter } from './scatter.ts';

export default figure({
  description:
    'Planks lie scattered on a floor, and a line joins every two of them. The lines make a dense web, though only a few of the planks touch.',
  state: { count: 30 },
  draw({ state: { count }, bind }) {
    const bodies = scatter(count, [4.4, 2.5]);
    const every = funnel(bodies, {
      octree: false,
      spheres: false,
      aabbs: false,
      exact: false,
    }).pairs;
    const touching = funnel(bodies).pairs;
    return (
      <>
        <Stage x={[-5, 5]} y={[-3.1, 3.1]} height={400}>
          <Links
            bodies={bodies}
            pairs={every}
            tone="purple"
            width={Math.min(1, 12 / count)}
            faint
            name="pairs"
          />
          <Planks bodies={bodies} tone="ink" opaque />
          <Planks
            bodies={touching.flat().map((index) => bodies[index])}
            tone="red"
            fill={0.6}
            width={2}
            opaque
            name="overlap"
          />
        </Stage>
        <Readout>
          {count} planks make{' '}
          <Value tone="purple" name="pairs">
            {counted(every.length)} {every.length === 1 ? 'pair' : 'pairs'}
          </Value>
          , of which{' '}
          <Value tone="red" name="overlap">
            {touching.length || 'none'}
          </Value>{' '}
          {touching.length === 1 ? 'touches' : 'touch'}.
        </Readout>
        <Slider label="Planks" min={2} max={100} {...bind('count')} />
      </>
    );
  },
});
