// What a figure imports. 3D figures add ./three/index.ts, which brings three.js with it.

export { Chart, colour, tint } from './chart.tsx';
export { Button, Choice, Readout, Slider, Toggle, Value } from './controls.tsx';
export { figure, type Binding, type FigureProps } from './figure.ts';
export { useFrames } from './frames.ts';
export { Dial, direction, Grab, Handle } from './handle.tsx';
export { between } from './limits.ts';
export {
  Arrow,
  Band,
  Circle,
  Dot,
  EndlessLine,
  HalfSpace,
  Label,
  Line,
  Polygon,
  Strokes,
  type Look,
} from './marks.tsx';
export { Scrubber } from './scrubber.tsx';
export { Panels, Stage } from './stage.tsx';
export { asButton } from './tap.ts';
export type { Tone } from './tone.ts';
export { useView } from './view.ts';
export { coordinates, counted, fixed, some } from './words.ts';
export { inMetres, inMilliseconds, inPercent, inSeconds } from './words.ts';
