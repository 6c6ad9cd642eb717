import { useMemo } from 'preact/hooks';
import { counted, figure, Readout, Slider } from '../kit/index.ts';
import { Stage3D, Thing } from '../kit/three/index.ts';
import { framingOf, seeingAllRound, useLevelView } from './level-scene.tsx';
import { useOwnLevel } from './own-level.tsx';
import { takeApart } from './take-apart.ts';

/** Storeys are low, so they must part faster than rooms do for the lower one to be seen. */
const LIFT = 3.5;

export default figure({
  description:
    'The annexe, on two floors, with a hall, classrooms and a garden, has been pulled apart along the planes of its tree into floating pieces.',
  state: { apart: 50 },
  draw({ state: { apart }, bind }) {
    const { file, isOwn, message, controls } = useOwnLevel();
    const pieces = useMemo(() => file && takeApart(file.level), [file]);
    const view = useLevelView(pieces?.level, {
      entities: pieces?.parts,
      minimumLight: 0.35,
      // Most levels were made to be played in the dark.
      gamma: isOwn ? 1.8 : 1,
    });
    const amount = apart / 100;
    for (const part of pieces?.parts ?? []) {
      const [x, y, z] = part.outwards;
      part.origin = [0.7 * amount * x, 0.7 * amount * y, LIFT * amount * z];
    }
    view?.update(seeingAllRound());
    const { target, radius } = framingOf(file?.level);
    return (
      <>
        <Stage3D
          target={target}
          radius={radius * (0.68 + 0.56 * amount)}
          height={480}
          orbit={{ yaw: 1.05, pitch: 0.55 }}
        >
          {view && <Thing object={view} />}
        </Stage3D>
        <Readout>
          {file
            ? `${file.name} has ${counted(file.level.nodes.length)} nodes, ${counted(file.level.leaves.length)} leaves and ${counted(file.level.faces.length)} faces.`
            : 'The annexe is on its way.'}
          {message}
        </Readout>
        <Slider
          label="Pull apart"
          min={0}
          max={100}
          format={(value) => `${value}%`}
          {...bind('apart')}
        />
        {controls}
      </>
    );
  },
});
