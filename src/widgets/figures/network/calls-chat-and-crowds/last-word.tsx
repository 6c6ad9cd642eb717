import { Button, figure } from '../../../kit/index.ts';
import { Conversation } from './conversation.tsx';

export default figure({
  description:
    'Ada’s last line is lost, and no later line shows the gap. Nothing happens until her heartbeat arrives, and then Ben asks for it.',
  state: { lost: ['say 1'] },
  draw: (props) => (
    <>
      <Conversation lines={['jump', 'later']} {...props} />
      <Button onClick={() => props.set({ lost: [] })}>Lose nothing</Button>
    </>
  ),
});
