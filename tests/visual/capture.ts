// What only a browser can say about a figure. Both functions run in the page.

/**
 * What the style sheets make of a figure: where its drawings lie, and one line for each distinct
 * look among its parts. Nothing here depends on how wide a letter is.
 */
export function looksOf(figure) {
  const SHAPE = ['fill', 'fill-opacity', 'stroke', 'stroke-opacity', 'stroke-width'];
  const LINE = ['stroke-dasharray', 'stroke-linecap', 'stroke-linejoin'];
  const TEXT = ['font-size', 'font-style', 'font-weight'];
  const ANY = ['visibility', 'opacity', 'transform', 'translate'];
  const PLAIN = /^(none|normal|visible|butt|miter|1|rgba\(0, 0, 0, 0\))$/;
  const round = (text) =>
    text.replace(/-?\d+\.\d{3,}(e-\d+)?/g, (number) => String(+Number(number).toFixed(2) + 0));
  const body = figure.querySelector('.figure-body');

  /** A value that comes from the markup is in the markup's baseline, and would only add lines. */
  function isOwn(element, name, value) {
    if (name !== 'transform' || !element.transform) return false;
    const own = [...element.transform.baseVal].reduce(
      (product, { matrix }) => product.multiply(matrix),
      new DOMMatrix(),
    );
    const shown = new DOMMatrix(value);
    return [...'abcdef'].every((entry) => Math.abs(own[entry] - shown[entry]) < 0.01);
  }

  function lookOf(element) {
    const computed = getComputedStyle(element);
    const names =
      element instanceof SVGElement
        ? [...SHAPE, ...LINE, ...(element.closest('text') ? [...TEXT, 'paint-order'] : [])]
        : ['color', 'background-color', ...TEXT];
    const styles = [...names, ...ANY]
      .map((name) => [name, computed.getPropertyValue(name).replace(/^calc\((.*)\)$/, '$1')])
      .filter(([name, value]) => !PLAIN.test(value) && !isOwn(element, name, value))
      .map(([name, value]) => `${name}: ${round(value)}`);
    const isHidden = computed.display === 'none';
    return `${[element.localName, ...element.classList].join('.')} { ${isHidden ? 'display: none' : styles.join('; ')} }`;
  }

  const origin = body.getBoundingClientRect();
  const places = [...body.querySelectorAll('.stage > svg, .chart svg')].map((drawing) => {
    const { x, y, width, height } = drawing.getBoundingClientRect();
    const box = [width, height, x - origin.x, y - origin.y].map(Math.round);
    return `${box[0]} × ${box[1]} at ${box[2]}, ${box[3]}`;
  });
  const parts = [body, ...body.querySelectorAll(':not(style, title, option, input, select)')];
  return { places, looks: [...new Set(parts.map(lookOf))] };
}

/** What three.js drew, on white, as a PNG in base64. */
export function pixelsOf(canvas, shift = 0) {
  const copy = Object.assign(document.createElement('canvas'), {
    width: canvas.width,
    height: canvas.height,
  });
  const context = copy.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, copy.width, copy.height);
  context.drawImage(canvas, shift, 0);
  return copy.toDataURL().split(',')[1];
}
