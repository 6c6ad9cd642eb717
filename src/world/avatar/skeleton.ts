// The avatar stands on y = 0 and faces +Z, so its left is +X. At rest no joint is turned: each
// one's axes are the world's, which keeps the clips easy to read.

import { v3, type Vec3 } from '../../lib/math/index.ts';

export type Side = 'left' | 'right';
type Limb = 'Eye' | 'Arm' | 'Forearm' | 'Hand' | 'Fingers' | 'Thigh' | 'Shin' | 'Foot' | 'Toes';
export type JointName = 'hips' | 'spine' | 'chest' | 'neck' | 'head' | `${Side}${Limb}`;

interface Joint {
  name: JointName;
  parent: JointName | null;
  /** Where it is at rest, in metres from the point between the feet. */
  at: Vec3;
}

export const SIDES: Side[] = ['left', 'right'];

/** The sign of x on one side of the body. */
export const outwards = (side: Side) => (side === 'left' ? 1 : -1);

function limbs(side: Side): Joint[] {
  const x = outwards(side);
  return [
    { name: `${side}Eye`, parent: 'head', at: [0.064 * x, 1.468, 0.145] },
    { name: `${side}Arm`, parent: 'chest', at: [0.165 * x, 1.205, 0] },
    { name: `${side}Forearm`, parent: `${side}Arm`, at: [0.24 * x, 1.0, 0] },
    { name: `${side}Hand`, parent: `${side}Forearm`, at: [0.305 * x, 0.81, 0] },
    { name: `${side}Fingers`, parent: `${side}Hand`, at: [0.322 * x, 0.732, 0] },
    { name: `${side}Thigh`, parent: 'hips', at: [0.082 * x, 0.82, 0] },
    { name: `${side}Shin`, parent: `${side}Thigh`, at: [0.082 * x, 0.46, 0] },
    { name: `${side}Foot`, parent: `${side}Shin`, at: [0.082 * x, 0.1, 0] },
    { name: `${side}Toes`, parent: `${side}Foot`, at: [0.082 * x, 0.012, 0.11] },
  ];
}

/** Parents come before their children. */
export const JOINTS: Joint[] = [
  { name: 'hips', parent: null, at: [0, 0.86, 0] },
  { name: 'spine', parent: 'hips', at: [0, 0.95, 0] },
  { name: 'chest', parent: 'spine', at: [0, 1.08, 0] },
  { name: 'neck', parent: 'chest', at: [0, 1.27, 0] },
  { name: 'head', parent: 'neck', at: [0, 1.35, 0] },
  ...SIDES.flatMap(limbs),
];

export const jointNumber = (name: JointName) => JOINTS.findIndex((joint) => joint.name === name);

export const restAt = (name: JointName): Vec3 => JOINTS[jointNumber(name)].at;

/** From a joint's parent to the joint, at rest. */
export function restOffset({ parent, at }: Joint): Vec3 {
  return parent ? v3.subtract(at, restAt(parent)) : at;
}
