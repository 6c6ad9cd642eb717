import { sat } from 'halfspace/collision';
import { Button, figure, fixed, Readout, Value } from '../../../kit/index.ts';
import { Floor, Stage3D } from '../../../kit/three/index.ts';
import { CUBE, LOWER, START, upperAt } from './crossed-cubes.ts';
import { Cubes, UpperHandle } from './cubes.tsx';

export default figure({
  description:
    'One cube balances on an edge, and another hangs above it with an edge pointing down, across the first. They do not touch, but a test of their six face normals says that they do.',
  state: { position: START, orbit: { yaw: 0.65, pitch: 0.36 } },
  draw({ state, set, bind }) {
    const upper = upperAt(state.position);
    const byFaces = sat(CUBE, LOWER, CUBE, upper, { facesOnly: true });
    const truth = sat(CUBE, LOWER, CUBE, upper, { earlyExit: false });
    return (
      <>
        <Stage3D radius={1.8} target={[0, 0.65, 0]} orbit={bind('orbit')} height={420} flat>
          <Floor y={-Math.SQRT1_2} size={1} spacing={0.5} />
          <Cubes upper={upper} />
          <UpperHandle {...bind('position')} />
        </Stage3D>
        <Readout>
          The face normals say that the cubes {byFaces.overlapping ? 'overlap' : 'are apart'}.{' '}
          {byFaces.overlapping === truth.overlapping ? (
            <>
              That is <Value tone="green">right</Value>.
            </>
          ) : (
            <>
              That is <Value tone="red">wrong</Value>: there is a gap of {fixed(truth.gap, 3)}.
            </>
          )}
        </Readout>
        <Button onClick={() => set({ orbit: { ...state.orbit, pitch: 0 } })}>
          Look from the side
        </Button>
      </>
    );
  },
});
