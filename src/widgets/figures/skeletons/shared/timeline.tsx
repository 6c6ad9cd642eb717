import { useState } from 'preact/hooks';
import { Button, fixed, Slider, useFrames, type Binding } from '../../../kit/index.ts';

interface TimelineProps extends Binding<number> {
  duration: number;
  /** Seconds of the clip for each second that passes. */
  speed?: number;
}

/** Play, pause, and a track in seconds. It loops. */
export function Timeline({ duration, speed = 1, value, onChange }: TimelineProps) {
  const [playing, setPlaying] = useState(false);
  useFrames(playing, (seconds) => onChange((value + seconds * speed) % duration));
  return (
    <>
      <Button onClick={() => setPlaying(!playing)}>{playing ? 'Pause' : 'Play'}</Button>
      <Slider
        label="Time"
        min={0}
        max={duration}
        step={0.01}
        format={(seconds) => `${fixed(seconds)} s`}
        value={value}
        onChange={(seconds) => {
          setPlaying(false);
          onChange(seconds);
        }}
      />
    </>
  );
}
