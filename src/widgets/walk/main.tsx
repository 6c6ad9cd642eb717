// Joins a visit to the page: its canvas, its panels, the keyboard, the pointer and the clock.

import { render } from 'preact';
import { watchDrops } from './drops.ts';
import { focusChat } from './hud/focus.ts';
import { Hud } from './hud/hud.tsx';
import { watchKeyboard } from './keyboard.ts';
import { watchLook } from './look.ts';
import { NameTags } from './name-tags.ts';
import { Stage } from './picture/stage.ts';
import { hasTouch } from './touch.ts';
import { Visit } from './visit.ts';

/** Milliseconds. The simulation keeps going at this pace when frames are slow or have stopped. */
const TICK = 100;

/** Milliseconds between updates of the counts. Any faster and they could not be read. */
const READOUT_INTERVAL = 200;

/** @param script - The address of the sandbox's script, for a game on the reader's code. */
export function mountWalk(root: HTMLElement, script: string): void {
  const part = (selector: string) => root.querySelector<HTMLElement>(selector)!;
  const canvas = root.querySelector('canvas')!;
  let stage: Stage;
  try {
    stage = new Stage(canvas);
  } catch {
    root.dataset.state = 'no-webgl';
    return;
  }

  if (hasTouch()) canvas.ariaLabel = 'The level. The stick walks, and dragging turns.';

  const drawHud = () => render(<Hud visit={visit} />, part('.walk-hud'));
  // Many things may change at once, as when a crowd comes in. The panels are drawn once for all.
  let isStale = false;
  function refresh(): void {
    if (isStale) return;
    isStale = true;
    queueMicrotask(() => {
      isStale = false;
      drawHud();
    });
  }
  const visit: Visit = new Visit(stage, new NameTags(part('.walk-tags')), script, refresh);

  const openChat = () => {
    document.exitPointerLock?.();
    focusChat();
  };
  watchKeyboard({
    onChange: (input, time) => visit.steer(input, time),
    commands: {
      Enter: openChat,
      NumpadEnter: openChat,
      KeyF: () => visit.toggle('flying'),
      KeyV: () => visit.toggle('thirdPerson'),
      KeyE: () => visit.toggle('holding'),
      KeyQ: () => visit.wave(),
      KeyR: () => visit.respawn(),
    },
  });
  watchLook(canvas, (left, up) => visit.controls.look(left, up));
  watchDrops(
    (isOver) => root.toggleAttribute('data-dropping', isOver),
    (files) => visit.loader.openFiles(files),
  );
  addEventListener('pagehide', () => visit.connection.leave());
  addEventListener('pageshow', ({ persisted }) => persisted && void visit.connection.connect());

  let refreshedAt = -Infinity;
  let drawnAt = -Infinity;
  setInterval(() => performance.now() - drawnAt > TICK / 2 && visit.simulate(), TICK);
  requestAnimationFrame(function frame(time) {
    requestAnimationFrame(frame);
    drawnAt = time;
    visit.draw(time);
    if (time - refreshedAt < READOUT_INTERVAL) return;
    refreshedAt = time;
    drawHud();
    if (visit.play.frame) root.dataset.state = 'ready';
    else if (visit.board.notice) root.dataset.state = 'failed';
  });
}
