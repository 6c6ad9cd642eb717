import { worldMatrix, type Pose } from 'halfspace/animation';
import { m4, v3, type Vec3 } from 'halfspace/math';
import type { Scene } from 'halfspace/model';
import { useMemo } from 'preact/hooks';
import { Arrow, Dot, Label } from '../../../kit/index.ts';
import { Segments } from '../../../kit/three/index.ts';
import { Dusk } from '../shared/dusk.ts';
import { Model, Skeleton } from '../shared/model.tsx';
import type { Framing } from './staging.ts';
import { nodeName } from './viewer-lists.tsx';
import { colourOnly, nodeColour } from '../shared/weight-colours.ts';

const AXES = [
  { at: 0, tone: 'blue' },
  { at: 4, tone: 'orange' },
  { at: 8, tone: 'green' },
] as const;

/** As many letters as fit across a phone. The list has the whole name. */
const LONGEST_LABEL = 36;

/** A rig's names often share a long beginning, so it is the middle that goes. */
function shortened(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST_LABEL) return name;
  const kept = LONGEST_LABEL / 3;
  return [...letters.slice(0, kept - 1), '…', ...letters.slice(-2 * kept)].join('');
}

function floorLines({ target: [x, , z], radius, floor }: Framing): Vec3[] {
  const reach = 0.7 * radius;
  return [-1, -0.5, 0, 0.5, 1].flatMap((share): Vec3[] => [
    [x + share * reach, floor, z - reach],
    [x + share * reach, floor, z + reach],
    [x - reach, floor, z + share * reach],
    [x + reach, floor, z + share * reach],
  ]);
}

interface ExhibitProps {
  scene: Scene;
  pose: Pose;
  framing: Framing;
  /** The chosen node, or -1. */
  node: number;
  skeleton: boolean;
  weights: boolean;
  lights: boolean;
  onReady(warnings: string[]): void;
}

/** All that stands on the viewer's stage. */
export function Exhibit({
  scene,
  pose,
  framing,
  node,
  skeleton,
  weights,
  lights,
  onReady,
}: ExhibitProps) {
  const colours = useMemo(() => (node === -1 ? nodeColour : colourOnly(node)), [node]);
  const isLit = lights && scene.lights.length > 0;
  const world = worldMatrix(pose, node);
  const origin = m4.originOf(world);
  const tipOf = (at: number) =>
    v3.addScaled(origin, v3.normalize(world.slice(at, at + 3) as Vec3), 0.18 * framing.radius);
  return (
    <>
      <Segments ends={floorLines(framing)} width={1} faint />
      {isLit && <Dusk />}
      <Model {...{ scene, pose, onReady }} lights={isLit} weights={weights ? colours : undefined} />
      {(skeleton || scene.meshes.length === 0) && <Skeleton scene={scene} pose={pose} />}
      {isLit &&
        scene.lights.map((light) => (
          <Dot at={m4.originOf(worldMatrix(pose, light.node))} tone="gold" size={6} hollow />
        ))}
      {node !== -1 && (
        <>
          {AXES.map(({ at, tone }) => (
            <Arrow from={origin} to={tipOf(at)} tone={tone} />
          ))}
          <Label at={origin} offset={[-12, -12]} anchor="end">
            {shortened(nodeName(scene, node))}
          </Label>
        </>
      )}
    </>
  );
}
