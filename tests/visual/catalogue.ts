import { builtPages } from '../support/built-pages.ts';

export const BASELINES = 'tests/visual/baselines';

/** Each page that has figures, with those that need WebGL apart from the rest. */
export const figurePages = builtPages()
  .filter(({ figures }) => figures.length > 0)
  .map(({ path, html, figures }) => {
    const firstFrame = (id) => html.split(`data-figure="${id}"`)[1].split('</figure>')[0];
    const in3d = figures.filter((id) => firstFrame(id).includes('stage-3d'));
    return { path, figures, in3d, in2d: figures.filter((id) => !in3d.includes(id)) };
  });
