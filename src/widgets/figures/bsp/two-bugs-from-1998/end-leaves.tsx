import type { Vec2 } from 'halfspace/math';
import { figure } from '../../../kit/index.ts';
import { OneMove } from './one-move.tsx';

export default figure({
  description:
    'A move starts in one leaf and ends in another, and the faces of both are tested. Between them lies a thin leaf, which owns the face of the wall, and is not tested.',
  state: { from: [150, 64] as Vec2, to: [232, 88] as Vec2 },
  draw: (props) => <OneMove {...props} search="ends" />,
});
