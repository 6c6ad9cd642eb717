import type { Visit } from '../visit.ts';
import { Chat } from './chat.tsx';
import { Counts } from './counts.tsx';
import { Notices } from './notices.tsx';
import { People } from './people.tsx';
import { Toolbar } from './toolbar.tsx';
import { TouchControls } from './touch-controls.tsx';

/** Everything that is laid over the picture. */
export function Hud({ visit }: { visit: Visit }) {
  return (
    <>
      <Toolbar visit={visit} />
      <People visit={visit} />
      <Notices visit={visit} />
      <Chat visit={visit} />
      <Counts visit={visit} />
      <p class="walk-hint walk-panel">
        <kbd>W</kbd>
        <kbd>A</kbd>
        <kbd>S</kbd>
        <kbd>D</kbd> walk · <kbd>Shift</kbd> run · <kbd>Space</kbd> jump · drag to look
      </p>
      <TouchControls steer={(input, time) => visit.steer(input, time)} />
    </>
  );
}
