// WebGL is drawn in software here, and the school takes most of a core. So a test draws only when it
// looks at pixels. Everything up to the draw call still runs.

/** Runs in the page. */
export function drawingSwitch(isOn) {
  window.isDrawing = isOn;
  window.drawCalls = 0;
  const { prototype } = WebGL2RenderingContext;
  for (const name of Object.getOwnPropertyNames(prototype)) {
    if (!/^(draw(Arrays|Elements)|clear$)/.test(name)) continue;
    const draw = prototype[name];
    prototype[name] = function (...rest) {
      window.drawCalls++;
      if (window.isDrawing) draw.apply(this, rest);
    };
  }
}

/** For a page or a context. */
export const installDrawingSwitch = (page, isOn) => page.addInitScript(drawingSwitch, isOn);

export const setDrawing = (page, isOn) =>
  page.evaluate((value) => void (window.isDrawing = value), isOn);
