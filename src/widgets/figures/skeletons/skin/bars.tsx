import { clamp } from 'halfspace/math';
import type { Influence } from 'halfspace/model';
import { fixed, Label, Polygon, Stage, type Tone } from '../../../kit/index.ts';
import { outline } from '../shared/flat.ts';

interface BarsProps {
  /** One for each bone. */
  weights: number[];
  /** What is kept of them: one set of bars, or two side by side. */
  kept: { influences: Influence[]; tone: Tone }[];
}

/** World units for a weight of 1. */
const TALL = 5;

/** A vertex's weights as outlines, with those that are kept filled in. */
export function Bars({ weights, kept }: BarsProps) {
  const bar = (left: number, width: number, weight: number) => {
    const top = clamp(weight, 0, 1) * TALL;
    return outline(left, 0, left + width, 0, left + width, top, left, top);
  };
  const width = 0.8 / kept.length;
  const all = [
    ...weights,
    ...kept.flatMap(({ influences }) => influences.map(({ weight }) => weight)),
  ];
  const top = Math.max(3.4, Math.min(1, Math.max(...all)) * TALL + 0.3);
  const middle = weights.length / 2 - 0.1;
  const half = Math.max(middle + 0.4, (top + 1.1) * 0.72);
  return (
    <Stage x={[middle - half, middle + half]} y={[-1.1, top]} height={280}>
      {kept.map(({ influences, tone }, set) =>
        influences
          .filter(({ bone }) => bone in weights)
          .map(({ bone, weight }) => (
            <Polygon
              points={bar(bone + set * width, width, weight)}
              tone={tone}
              fill={0.5}
              width={1}
            />
          )),
      )}
      {weights.map((weight, bone) => (
        <>
          <Polygon points={bar(bone, 0.8, weight)} tone="ink" fill={0} width={1.5} />
          <Label at={[bone + 0.4, 0]} offset={[0, -13]}>
            {fixed(weight)}
          </Label>
          <Label at={[bone + 0.4, 0]} offset={[0, -31]} tone="grey">
            #{bone}
          </Label>
        </>
      ))}
    </Stage>
  );
}
