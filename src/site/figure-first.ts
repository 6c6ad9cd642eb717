/** A figure that is slow to come holds up the rest of the page for no longer than this. */
const PATIENCE_MS = 1000;

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Resolves when the figure at which the page opens works, so that its script is not kept waiting. */
export function afterFirstFigure(): Promise<unknown> {
  const figures = [...document.querySelectorAll('[data-figure]')];
  const figure = figures.find(({ id }) => location.hash === `#${id}`) ?? figures.find(isOnScreen);
  const body = figure?.querySelector<HTMLElement>('.figure-body');
  return new Promise((resolve) => {
    if (!body?.inert) return resolve(undefined);
    new MutationObserver(resolve).observe(body, { attributeFilter: ['inert'] });
    setTimeout(resolve, PATIENCE_MS);
  });
}
