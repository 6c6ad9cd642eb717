import { Scrubber, type Binding } from '../../../../kit/index.ts';

/** The scrubber stops at every so many frames. */
const STRIDE = 3;

/** A scrubber on a row of its own, whose value is a frame of a film that lasts so many seconds. */
export function Playhead({ seconds, value, onChange }: Binding<number> & { seconds: number }) {
  return (
    <div style={{ flexBasis: '100%' }}>
      <Scrubber
        noun="Moment"
        steps={(60 * seconds) / STRIDE + 1}
        secondsPerStep={STRIDE / 60}
        value={Math.round(value / STRIDE)}
        onChange={(step) => onChange(step * STRIDE)}
      />
    </div>
  );
}
