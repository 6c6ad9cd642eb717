import { v2, type Vec2 } from 'halfspace/math';
import { EndlessLine, fixed, Label, Line, useView } from '../../../kit/index.ts';

/** A number line through the origin along a unit vector, with a tick for each unit. */
export function Ruler({ axis }: { axis: Vec2 }) {
  const { toScreen, scale, width, height } = useView();
  const across = v2.perpendicular(axis);
  const beside = (along: number, pixels: number) =>
    v2.addScaled(v2.scale(axis, along), across, pixels / scale);
  const ticks = Array.from({ length: 25 }, (_, index) => index - 12).filter((along) => {
    const [x, y] = toScreen(beside(along, -20));
    return x > 12 && x < width - 12 && y > 12 && y < height - 12;
  });
  return (
    <>
      <EndlessLine through={[0, 0]} along={axis} width={1.5} />
      {ticks.map((along) => (
        <>
          <Line points={[beside(along, 0), beside(along, -7)]} width={1.5} />
          <Label at={beside(along, -20)} tone="grey">
            {fixed(along, 0)}
          </Label>
        </>
      ))}
    </>
  );
}
