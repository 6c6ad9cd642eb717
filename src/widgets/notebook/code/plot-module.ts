// Observable Plot as a cell sees it: the same functions, drawing without a page and in our colours.

import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom/worker';
import { SERIES_COLOURS } from '../output/output.ts';
import { chartSize } from './chart-size.ts';
import { workerCanvas } from './worker-canvas.ts';

const { document } = parseHTML('<!doctype html><html><body></body></html>');
const createElement = document.createElement.bind(document);
document.createElement = (tag: string) => (tag === 'canvas' ? workerCanvas() : createElement(tag));

function plot(given: Plot.PlotOptions = {}) {
  // The site's type is larger than Plot's, and needs more room under the axis.
  const options = { width: chartSize.width, marginBottom: given.margin ?? 38, ...given };
  const chart = Plot.plot({ document, ...options });
  // Whether colour stands for categories is known only once Plot has seen the data.
  const scale = chart.scale('color');
  const { range, scheme } = options.color ?? {};
  if (scale?.type !== 'ordinal' || range || scheme) return chart;
  if ([...(scale.domain ?? [])].length > SERIES_COLOURS.length) return chart;
  return Plot.plot({ document, ...options, color: { ...options.color, range: SERIES_COLOURS } });
}

// The shorthand `Plot.dot(data).plot()` would otherwise look for the page's document.
Object.assign(Plot.Mark.prototype, {
  plot(this: Plot.Markish, { marks = [], ...options }: Plot.PlotOptions = {}) {
    return plot({ ...options, marks: [...marks, this] });
  },
});

const legend: typeof Plot.legend = (options) => Plot.legend({ document, ...options } as never);

export const plotModule = { ...Plot, plot, legend };
