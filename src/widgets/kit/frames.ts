import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { FrameContext } from './frame-context.ts';

/** After a stall, time does not leap by more than this. */
export const LONGEST_FRAME_SECONDS = 0.1;

/**
 * Calls `advance` with the seconds that have passed, on each frame while `running`. It rests while
 * the figure is off the screen. Start it only at the reader's wish, which also serves those who
 * ask for reduced motion.
 */
export function useFrames(running: boolean, advance: (seconds: number) => void): void {
  const { seen, fail } = useContext(FrameContext);
  const latest = useRef(advance);
  latest.current = advance;
  useLayoutEffect(() => {
    if (!running || !seen) return;
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      try {
        latest.current(Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME_SECONDS));
      } catch (error) {
        fail(error);
      }
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, [running, seen]);
}
