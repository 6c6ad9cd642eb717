import type * as PlotModule from '@observablehq/plot';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { FrameContext } from './frame-context.ts';
import type { Tone } from './tone.ts';
import { NOMINAL_WIDTH, useSize } from './view.ts';

type Plot = typeof PlotModule;

/** A tone as a colour for Plot's `fill` and `stroke`. It follows the theme by itself. */
export const colour = (tone: Tone) => `var(--${tone})`;

/** The brighter version of a tone, for bars and areas. */
export const tint = (tone: Tone) => `var(--${tone}-tint)`;

/** Pixels kept clear on every side, since Plot sets its axis labels at the very edge. */
const INSET = 8;

interface ChartProps {
  /** What it plots, for a screen reader. */
  label: string;
  height: number;
  plot(Plot: Plot, width: number): PlotModule.PlotOptions;
}

/** An Observable Plot chart. Plot loads after the rest of the figure is already working. */
export function Chart({ label, height, plot }: ChartProps) {
  const { waitFor } = useContext(FrameContext);
  const { ref, width, height: room } = useSize<HTMLDivElement>([NOMINAL_WIDTH, height]);
  const [Plot, setPlot] = useState<Plot>();
  useLayoutEffect(() => waitFor(import('@observablehq/plot').then(setPlot)), []);
  useLayoutEffect(() => {
    if (!Plot) return;
    const tall = ref.current!.closest('[data-fills]') ? room : height;
    const size = { width: width - 2 * INSET, height: tall - 2 * INSET };
    const chart = Plot.plot({ ...size, className: 'plot', ...plot(Plot, width) });
    // The chart is one picture with one label, and Plot's labels on its groups are not valid ARIA.
    chart.setAttribute('aria-hidden', 'true');
    ref.current!.replaceChildren(chart);
  });
  return (
    <div
      class="chart"
      ref={ref}
      role="img"
      aria-label={label}
      style={{ minHeight: `${height}px` }}
    />
  );
}
