import { figure } from '../../../kit/index.ts';
import { LateCall } from './late-call.tsx';

export default figure({
  description:
    'Ada sends a packet to number 2, who is Ben. While it is on its way Ben crashes and Cleo is given his number, so it reaches her.',
  state: { arrives: 4.6, generations: false },
  draw: LateCall,
});
