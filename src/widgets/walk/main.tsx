// Joins a visit to the page: its canvas, its panels, the keyboard, the pointer and the clock.

import { render } from 'preact';
import { watchDrops } from './files.ts';
import { Hud } from './hud/hud.tsx';
import { watchKeyboard } from './keyboard.ts';
import { watchLook } from './look.ts';
import { NameTags } from './name-tags.ts';
import { Stage } from './stage.ts';
import { Visit } from './visit.ts';

/** Milliseconds. The simulation keeps going at this pace when frames are slow or have stopped. */
const TICK = 100;

/** Milliseconds between updates of the counts. Any faster and they could not be read. */
const READOUT_INTERVAL = 200;

export function mountWalk(root: HTMLElement): void {
  const part = (selector: string) => root.querySelector<HTMLElement>(selector)!;
  const canvas = root.querySelector('canvas')!;
  let stage: Stage;
  try {
    stage = new Stage(canvas);
  } catch {
    root.dataset.state = 'no-webgl';
    return;
  }

  const refresh = () => render(<Hud visit={visit} />, part('.walk-hud'));
  const visit: Visit = new Visit(stage, new NameTags(part('.walk-tags')), refresh);

  const openChat = () => {
    document.exitPointerLock?.();
    part('.walk-chat input').focus();
  };
  watchKeyboard({
    onChange: (input, time) => visit.steer(input, time),
    commands: {
      Enter: openChat,
      NumpadEnter: openChat,
      KeyF: () => visit.toggleFlight(),
      KeyR: () => visit.respawn(),
    },
  });
  watchLook(canvas, (left, up) => visit.walk?.look(left, up));
  watchDrops(
    (isOver) => root.toggleAttribute('data-dropping', isOver),
    (files) => visit.open(files),
  );
  addEventListener('pagehide', () => visit.company.leave());
  addEventListener('pageshow', ({ persisted }) => persisted && void visit.company.connect());

  let refreshedAt = -Infinity;
  setInterval(() => visit.simulate(), TICK);
  requestAnimationFrame(function frame(time) {
    requestAnimationFrame(frame);
    visit.draw(time);
    if (time - refreshedAt < READOUT_INTERVAL) return;
    refreshedAt = time;
    refresh();
    if (visit.walk) root.dataset.state = 'ready';
    else if (visit.notice) root.dataset.state = 'failed';
  });
}
