import { figure, Toggle } from '../../../kit/index.ts';
import { LateCall } from './late-call.tsx';

export default figure({
  description:
    'The same late packet is addressed to 2.0. Cleo has the same slot but the next generation, 2.1, so she ignores it.',
  state: { arrives: 4.6, generations: true },
  draw: (props) => (
    <>
      <LateCall {...props} />
      <Toggle label="Generations" {...props.bind('generations')} />
    </>
  ),
});
