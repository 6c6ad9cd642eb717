import type { WalkInput } from 'halfspace/walkthrough';
import { useRef, useState } from 'preact/hooks';

/** A thumb this far past the rim of the stick, in radii from its centre, runs. */
const RUN_FROM = 1.25;

/** A stick for the left thumb and a jump button for the right. Dragging elsewhere looks around. */
export function TouchControls({ steer }: { steer(input: WalkInput, time: number): void }) {
  const held = useRef<WalkInput>({});
  const [{ right = 0, forward = 0 }, show] = useState<WalkInput>({});

  function change(event: PointerEvent, input: WalkInput) {
    held.current = { ...held.current, ...input };
    show(held.current);
    steer(held.current, event.timeStamp);
  }

  function push(event: PointerEvent) {
    const stick = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown') stick.setPointerCapture(event.pointerId);
    if (!stick.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = stick.getBoundingClientRect();
    const x = (2 * (event.clientX - left)) / width - 1;
    const y = 1 - (2 * (event.clientY - top)) / height;
    const reach = Math.max(1, Math.hypot(x, y));
    change(event, { right: x / reach, forward: y / reach, run: reach > RUN_FROM });
  }

  function jump(event: PointerEvent) {
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    change(event, { jump: true });
  }

  return (
    <div class="walk-touch" aria-hidden="true">
      <div
        class="walk-stick"
        onPointerDown={push}
        onPointerMove={push}
        onLostPointerCapture={(event) => change(event, { right: 0, forward: 0, run: false })}
      >
        <span style={{ translate: `${right * 60}% ${-forward * 60}%` }} />
      </div>
      <div
        class="walk-jump"
        onPointerDown={jump}
        onLostPointerCapture={(event) => change(event, { jump: false })}
      >
        Jump
      </div>
    </div>
  );
}
