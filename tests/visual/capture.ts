// Turns a figure into things that can be compared. Both functions run in the page.

/**
 * All of a figure's SVG as one file that opens by itself. Styles are written out as the browser
 * computed them, so a change to a style sheet shows too. No pixel of text is compared.
 */
export function svgOf(figure) {
  const STYLES = [
    'fill',
    'fill-opacity',
    'stroke',
    'stroke-opacity',
    'stroke-width',
    'stroke-dasharray',
    'stroke-linecap',
    'stroke-linejoin',
    'visibility',
  ];
  const TEXT_STYLES = ['font-size', 'font-style', 'font-weight', 'paint-order'];
  const DROPPED =
    /^(class|style|role|tabindex|aria-.*|data-.*|transform|opacity|xmlns.*|font-family)$/;
  const escape = (text) =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
  const round = (text) =>
    text.replace(/-?\d+\.\d{3,}(e-\d+)?/g, (number) => String(+Number(number).toFixed(2) + 0));
  const frame = figure.querySelector('.figure-body');
  const origin = frame.getBoundingClientRect();

  function write(element, inherited, depth) {
    if (['style', 'title'].includes(element.tagName)) return '';
    const computed = getComputedStyle(element);
    if (computed.display === 'none') return '';
    const attributes = {};
    for (const { name, value } of element.attributes) {
      if (!DROPPED.test(name)) attributes[name] = value;
    }
    if (element.tagName === 'svg') {
      const { x, y, width, height } = element.getBoundingClientRect();
      const box = { x: x - origin.x, y: y - origin.y, width, height };
      for (const [name, value] of Object.entries(box)) attributes[name] = Math.round(value);
    }
    const styles = { ...inherited };
    for (const name of element.tagName === 'text' ? [...STYLES, ...TEXT_STYLES] : STYLES) {
      styles[name] = computed.getPropertyValue(name).replace(/^calc\((.*)\)$/, '$1');
      if (styles[name] !== inherited[name]) attributes[name] = styles[name];
    }
    if (computed.opacity !== '1') attributes.opacity = computed.opacity;
    if (computed.transform !== 'none') attributes.transform = computed.transform;

    const indent = ' '.repeat(depth);
    const list = Object.entries(attributes).map(
      ([name, value]) => ` ${name}="${escape(round(String(value)))}"`,
    );
    const children = [...element.children].map((child) => write(child, styles, depth + 1)).join('');
    const content = children ? `\n${children}${indent}` : escape(element.textContent);
    return `${indent}<${element.tagName}${list.join('')}>${content}</${element.tagName}>\n`;
  }

  const drawings = [...figure.querySelectorAll('.stage > svg, .chart svg')];
  const bottom = Math.max(
    0,
    ...drawings.map((svg) => svg.getBoundingClientRect().bottom - origin.y),
  );

  // Tables and listings are HTML. Their words and colours are listed under the drawings, without
  // their positions, which depend on how wide each letter is.
  const runs = [];
  const walker = document.createTreeWalker(frame, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const elsewhere = parentElement.closest('svg, .readout, .control, .figure-reset');
    if (elsewhere || !data.trim() || !parentElement.checkVisibility()) continue;
    const { color, backgroundColor } = getComputedStyle(parentElement);
    const look = `fill="${color}" stroke="${round(backgroundColor)}" stroke-width="8" paint-order="stroke"`;
    if (runs.at(-1)?.look === look) runs.at(-1).text += ` ${data.trim()}`;
    else runs.push({ look, text: data.trim() });
  }
  let column = 0;
  const listing = runs.map(({ look, text }) => {
    const starts = column === 0 || column + text.length > 100;
    column = (starts ? 0 : column) + text.length + 1;
    return `  <tspan ${starts ? 'x="8" dy="18" ' : ''}${look}>${escape(text)}</tspan>\n`;
  });
  const height = bottom + 20 * listing.filter((line) => line.includes('dy="18"')).length;
  const words = [...figure.querySelectorAll('.readout, .slider-value')].map(
    (part) => part.textContent,
  );
  const file = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${Math.round(origin.width)}" height="${Math.round(height)}" font-family="sans-serif">\n`,
    ` <desc>${escape(words.join(' | '))}</desc>\n`,
    ` <rect width="100%" height="100%" fill="${getComputedStyle(frame).backgroundColor}"/>\n`,
    ...drawings.map((svg) => write(svg, {}, 1)),
    listing.length
      ? ` <text y="${Math.round(bottom)}" font-size="14">\n${listing.join('')} </text>\n`
      : '',
    '</svg>\n',
  ].join('');

  // Plot numbers its markers and clips from a counter, which differs from one drawing to the next.
  const ids = [...new Set(file.match(/plot-\w+-\d+/g))];
  return file.replace(/plot-\w+-\d+/g, (id) => `part-${ids.indexOf(id)}`);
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
