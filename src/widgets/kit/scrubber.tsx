import { clamp } from 'halfspace/math';
import { useRef, useState } from 'preact/hooks';
import type { Binding } from './figure.ts';
import { useFrames } from './frames.ts';

interface ScrubberProps extends Binding<number> {
  /** The value runs from 0 to one less than this. */
  steps: number;
  secondsPerStep?: number;
  /** What a step is called. */
  noun?: string;
}

const ICONS = {
  back: 'M3 3h2v10H3zM13 3v10L6 8z',
  forward: 'M11 3h2v10h-2zM3 3v10l7-5z',
  play: 'M4 2.500v11L13.500 8z',
  pause: 'M4 3h3v10H4zM9 3h3v10H9z',
};

function IconButton(props: { icon: keyof typeof ICONS; label: string; onClick(): void }) {
  return (
    <button type="button" class="button quiet" aria-label={props.label} onClick={props.onClick}>
      <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
        <path d={ICONS[props.icon]} fill="currentColor" />
      </svg>
    </button>
  );
}

/** Steps through an algorithm: back, play, forward, and a track to drag along. */
export function Scrubber({
  steps,
  secondsPerStep = 0.9,
  noun = 'Step',
  value,
  onChange,
}: ScrubberProps) {
  const [playing, setPlaying] = useState(false);
  const waited = useRef(0);
  const last = steps - 1;
  const step = Math.min(value, last);

  useFrames(playing, (seconds) => {
    waited.current += seconds;
    const due = Math.floor(waited.current / secondsPerStep);
    if (due === 0) return;
    waited.current -= due * secondsPerStep;
    onChange(Math.min(step + due, last));
    if (step + due >= last) setPlaying(false);
  });
  function goTo(wanted: number): void {
    setPlaying(false);
    onChange(clamp(wanted, 0, last));
  }
  function playOrPause(): void {
    if (!playing && step === last) onChange(0);
    waited.current = 0;
    setPlaying(!playing);
  }

  return (
    <div class="control slider scrubber">
      <span class="scrubber-buttons">
        <IconButton icon="back" label="Step back" onClick={() => goTo(step - 1)} />
        <IconButton
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          onClick={playOrPause}
        />
        <IconButton icon="forward" label="Step forward" onClick={() => goTo(step + 1)} />
      </span>
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={noun}
        aria-valuetext={`${step + 1} of ${steps}`}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <span class="slider-value" aria-hidden="true">
        {step + 1} of {steps}
      </span>
    </div>
  );
}
