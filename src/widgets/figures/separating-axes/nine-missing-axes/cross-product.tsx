import { v3, type Vec3 } from 'halfspace/math';
import { Arrow, figure, fixed, Handle, Label, Readout, Value } from '../../../kit/index.ts';
import { Floor, Segments, Sheet, Stage3D } from '../../../kit/three/index.ts';

const ORIGIN: Vec3 = [0, 0, 0];
const ALONG_A: Vec3 = [1, 0, 0];
const DEGREE = Math.PI / 180;

const level = (degrees: number): Vec3 => [
  Math.cos(degrees * DEGREE),
  0,
  -Math.sin(degrees * DEGREE),
];

export default figure({
  description:
    'The directions of two edges lie in a level plane. Their cross product stands upright, square to both, and is as long as the parallelogram between them is large.',
  state: { degrees: 70 },
  draw({ state: { degrees }, set }) {
    const alongB = level(degrees);
    const across = v3.cross(ALONG_A, alongB);
    const length = v3.length(across);
    const parallel = degrees % 180 === 0;
    const ring = Array.from({ length: 72 }, (_, step) => [
      level(step * 5),
      level(step * 5 + 5),
    ]).flat();
    return (
      <>
        <Stage3D
          radius={1.25}
          target={[0.25, 0.08, 0]}
          orbit={{ yaw: 0.35, pitch: 0.5 }}
          height={380}
        >
          <Floor size={1} spacing={0.5} />
          <Segments ends={ring} tone="orange" width={1} faint />
          <Sheet
            points={[ORIGIN, ALONG_A, v3.add(ALONG_A, alongB), alongB]}
            tone="purple"
            width={0}
            name="n"
          />
          <Arrow from={ORIGIN} to={ALONG_A} tone="blue" width={3} name="a" />
          <Arrow from={ORIGIN} to={v3.scale(alongB, 0.93)} tone="orange" width={3} name="b" />
          <Arrow from={ORIGIN} to={across} tone="purple" width={3} name="n" />
          <Label at={v3.scale(ALONG_A, 1.12)} tone="blue" symbol>
            u
          </Label>
          <Label at={v3.scale(alongB, 1.25)} tone="orange" symbol>
            v
          </Label>
          <Label at={across} offset={[-12, 8]} anchor="end" tone="purple" symbol>
            u × v
          </Label>
          <Handle
            label="The direction of B’s edge"
            tone="orange"
            name="b"
            plane={[0, 1, 0]}
            value={alongB}
            // Whole steps, so that a hand can make the edges exactly parallel.
            onChange={([x, , z]) =>
              set({ degrees: 2 * Math.round(Math.atan2(-z, x) / DEGREE / 2) })
            }
            onArrow={([right, down], stride) =>
              set({ degrees: degrees - (right + down) * 2 * Math.ceil(stride) })
            }
          />
        </Stage3D>
        <Readout>
          {parallel ? (
            <>
              The edges are <Value tone="red">parallel</Value>. Their cross product has no length,
              and so no direction.
            </>
          ) : (
            <>
              The{' '}
              <Value tone="purple" name="n">
                cross product
              </Value>{' '}
              is square to both edges, and has length {fixed(length)}.
            </>
          )}
        </Readout>
      </>
    );
  },
});
