import { mipLevelFor } from 'halfspace/bsp';
import {
  figure,
  fixed,
  Label,
  Polygon,
  Readout,
  Slider,
  Stage,
  Strokes,
  Value,
  type Tone,
} from '../../../kit/index.ts';
import { outlineOf } from '../shared/map-text.ts';

/** Full-size texels along one side of a drawing. */
const SIDE = 24;

function Texels({
  left,
  mip,
  pixel,
  tone,
  title,
}: {
  left: number;
  mip: number;
  pixel: number;
  tone: Tone;
  title: string;
}) {
  const size = 2 ** Math.max(-1, mip);
  const ticks = Array.from({ length: Math.floor(SIDE / size) + 1 }, (_, i) => i * size);
  return (
    <>
      <Strokes
        lines={ticks.flatMap((at) => [
          outlineOf([left + at, 0, left + at, SIDE]).slice(1, 3),
          outlineOf([left, at, left + SIDE, at]).slice(0, 2),
        ])}
        tone={tone}
        width={1}
      />
      <Polygon points={outlineOf([left, 0, left + pixel, pixel])} tone="orange" fill={0.4} />
      <Label at={[left + SIDE / 2, SIDE]} offset={[0, 14]} tone={tone}>
        {title}: level {fixed(mip, Number.isInteger(mip) ? 0 : 2)}
      </Label>
    </>
  );
}

export default figure({
  description:
    'One pixel is drawn over the texels of the level that suits it. After a check, it is drawn over the level that your function picks too.',
  state: { texelsPerPixel: 5, answer: undefined as number | undefined },
  draw({ state: { texelsPerPixel, answer }, bind }) {
    const mip = mipLevelFor(texelsPerPixel);
    const tone = answer === mip ? 'green' : 'red';
    return (
      <>
        <Stage
          x={[-2, answer === undefined ? SIDE + 2 : 2 * SIDE + 6]}
          y={[-2, SIDE + 5]}
          height={240}
        >
          <Texels left={0} mip={mip} pixel={texelsPerPixel} tone="green" title="Expected" />
          {answer !== undefined && (
            <Texels
              left={SIDE + 4}
              mip={Math.min(answer, 9)}
              pixel={texelsPerPixel}
              tone={tone}
              title="Yours"
            />
          )}
        </Stage>
        <Readout>
          The <Value tone="orange">pixel</Value> is {fixed(texelsPerPixel)} texels wide, and those
          of <Value tone="green">level {mip}</Value> are {2 ** mip} wide.
        </Readout>
        <Slider
          label="Texels per pixel"
          min={0.25}
          max={24}
          step={0.25}
          {...bind('texelsPerPixel')}
        />
      </>
    );
  },
});
