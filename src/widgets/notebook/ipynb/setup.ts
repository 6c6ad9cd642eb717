// The cells that open an exported notebook, and give the page's helpers a meaning under Deno.

import type { FigureState } from '../../kit/figure-store.ts';

export interface PageState {
  /** The address of the site's root, ending in a slash. */
  site: string;
  figures: Record<string, FigureState>;
  sliders: Record<string, number>;
  /** The site's CSS variables, which charts name their colours by. */
  palette: string;
}

export const INSTRUCTIONS = `This notebook runs on [Deno's Jupyter kernel](https://docs.deno.com/runtime/reference/cli/jupyter/). In its folder, install the library (from the file that \`npm pack\` makes of Halfspace) and the packages that cells use:

\`\`\`sh
deno jupyter --install
npm install ./halfspace-*.tgz three @observablehq/plot linkedom
\`\`\`

The next cell stands in for the page: figures and sliders keep the values that they had when you downloaded it.`;

const plotSetup = (palette: string) => `

// Plot draws into a document, and takes its colours from CSS variables.
Object.assign(globalThis, {
  window: { document: (await import('linkedom')).parseHTML('<html></html>').document },
});
({ [Symbol.for('Jupyter.display')]: () => ({ 'text/html': ${JSON.stringify(`<style>:root { ${palette} }</style>`)} }) });`;

export function setupCode({ site, figures, sliders, palette }: PageState, usesPlot: boolean) {
  return `{
  const figures: Record<string, object> = ${JSON.stringify(figures)};
  const sliders: Record<string, number> = ${JSON.stringify(sliders)};
  Object.assign(globalThis, {
    figure: (id: string) => structuredClone(figures[id]),
    setFigure: (id: string, patch: object) => void (figures[id] = { ...figures[id], ...patch }),
    slider: (label: string, { min = 0, max = 1, value = (min + max) / 2 } = {}) =>
      sliders[[label, min, max, value].join(' ')] ?? value,
    display(...values: unknown[]) {
      for (const value of values) {
        try {
          Deno.jupyter.display(value);
        } catch {
          console.log(value);
        }
      }
    },
    readFile: (name: string) =>
      Deno.readFile(name).catch(async (missing) => {
        const response = await fetch(${JSON.stringify(site)} + name);
        if (!response.ok) throw missing;
        return response.bytes();
      }),
  });
}${usesPlot ? plotSetup(palette) : ''}`;
}
