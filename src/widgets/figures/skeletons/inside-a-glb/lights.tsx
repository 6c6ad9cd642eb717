import { createPose, sampleClip, setLocalTransform } from 'halfspace/animation';
import { rotationAbout, v3, type Vec3 } from 'halfspace/math';
import type { Light, Scene } from 'halfspace/model';
import { useMemo } from 'preact/hooks';
import {
  Arrow,
  Choice,
  figure,
  fixed,
  Handle,
  Readout,
  Slider,
  Value,
} from '../../../kit/index.ts';
import { useLoaded } from '../../../kit/later.ts';
import { Stage3D } from '../../../kit/three/index.ts';
import { AVATAR, clipNamed } from '../shared/assets.ts';
import { paint, triangles } from '../shared/built.ts';
import { Dusk } from '../shared/dusk.ts';
import { chainOf, DEGREE, flatTransform } from '../shared/flat.ts';
import { Model } from '../shared/model.tsx';

const TYPES = { point: 'Point', spot: 'Spot', directional: 'Directional' };
const CANDELA = 9;
const LUX = 2.5;
const AIM: Vec3 = [0, 0.9, 0];
const FORWARDS: Vec3 = [0, 0, -1];

const oneNode = () => chainOf([flatTransform([0, 0])]);

/** A floor, and a wall behind it. */
function room(): Scene {
  const corners = [-1.7, 1.7].flatMap((x) => [x, 0, 1.1, x, 0, -0.8, x, 2.2, -0.8]);
  const scene = oneNode();
  scene.nodes[0].meshes = [0];
  return {
    ...scene,
    meshes: [triangles(corners, [0, 3, 4, 0, 4, 1, 1, 4, 5, 1, 5, 2], 0)],
    materials: [paint([0.6, 0.6, 0.6])],
  };
}

function lampOf(type: Light['type'], cone: number): Scene {
  const intensity = type === 'directional' ? LUX : CANDELA;
  const angles = { innerConeAngle: 0.7 * cone * DEGREE, outerConeAngle: cone * DEGREE };
  return {
    ...oneNode(),
    lights: [
      { name: '', node: 0, type, colour: [1, 0.88, 0.7], intensity, range: Infinity, ...angles },
    ],
  };
}

export default figure({
  description:
    'The avatar stands in a dark corner, in the beam of a spot light. The light can be moved, and changed for a point or a directional one.',
  state: { type: 'spot' as Light['type'], at: [-1.1, 1.9, 0.9] as Vec3, cone: 32 },
  draw({ state: { type, at, cone }, bind }) {
    const avatar = useLoaded(AVATAR);
    const walls = useMemo(room, []);
    const lamp = useMemo(() => lampOf(type, cone), [type, cone]);
    const aim = v3.normalize(v3.subtract(AIM, at));
    const rotation = rotationAbout(v3.cross(FORWARDS, aim), Math.acos(v3.dot(FORWARDS, aim)));
    const pose = createPose(lamp);
    setLocalTransform(pose, 0, { position: at, rotation });
    const distance = v3.distance(at, AIM);
    return (
      <>
        <Stage3D radius={1.55} target={[0, 1, 0]} orbit={{ yaw: 0.15, pitch: 0.22 }} height={420}>
          <Dusk />
          <Model scene={walls} pose={createPose(walls)} />
          <Model scene={lamp} pose={pose} lights />
          {avatar && (
            <Model
              scene={avatar}
              pose={sampleClip(clipNamed(avatar, 'wave'), 0.7, createPose(avatar))}
            />
          )}
          {type !== 'point' && (
            <Arrow from={at} to={v3.addScaled(at, aim, 0.55)} tone="gold" name="aim" width={3} />
          )}
          <Handle
            label="The light"
            tone="gold"
            plane={[0, 0, 1]}
            constrain={([x, y]): Vec3 => [x, Math.max(y, 0.1), 0.9]}
            {...bind('at')}
          />
        </Stage3D>
        <Readout>
          The light’s node is {fixed(distance)} m from the avatar’s waist, which gets{' '}
          <Value tone="gold">
            {fixed(type === 'directional' ? LUX : CANDELA / distance ** 2, 1)} lux
          </Value>
          {type === 'directional' ? ' at any distance.' : ` from its ${CANDELA} candela.`}
        </Readout>
        <Choice label="Kind of light" options={TYPES} {...bind('type')} />
        {type === 'spot' && (
          <Slider label="Cone" min={8} max={60} format={(a) => `${a}°`} {...bind('cone')} />
        )}
      </>
    );
  },
});
