// Copies drawings from the page into one SVG that needs none of the page's style sheets.

const NAMESPACE = 'http://www.w3.org/2000/svg';

/** Written where an element differs from its parent. */
const INHERITED = [
  'color',
  'fill',
  'fill-opacity',
  'fill-rule',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'paint-order',
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'text-anchor',
  'visibility',
];

/** Written where an element differs from these. */
const INITIAL = {
  opacity: '1',
  'stop-color': 'rgb(0, 0, 0)',
  'stop-opacity': '1',
  'vector-effect': 'none',
};

/** The page's own ways to name, style and handle an element. */
const PAGE_ONLY = /^(class|style|role|tabindex|data-.*|aria-.*)$/;

/** A browser gives a mixed colour and a sum of lengths in forms that other programs do not read. */
const portable = (value: string) =>
  value
    .replace(/^calc\(([\d.]+px)\)$/, '$1')
    .replace(
      /color\(srgb ([^\s)]+) ([^\s)]+) ([^\s)]+)(?: \/ ([^\s)]+))?\)/,
      (_, r, g, b, a = 1) => {
        const channels = [r, g, b].map((channel) => Math.round(channel * 255));
        return `rgba(${channels.join(', ')}, ${a})`;
      },
    );

function create(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS(NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

function styledCopy(element: Element, inherited: Record<string, string> = {}): Element | undefined {
  const style = getComputedStyle(element);
  if (style.display === 'none' && element instanceof SVGGraphicsElement) return undefined;
  const copy = element.cloneNode() as Element;
  for (const { name, value } of element.attributes) {
    if (PAGE_ONLY.test(name) || value.includes('var(')) copy.removeAttribute(name);
  }
  const usual: Record<string, string> = { ...inherited, ...INITIAL };
  const own: Record<string, string> = {};
  for (const name of [...INHERITED, ...Object.keys(INITIAL)]) {
    own[name] = style.getPropertyValue(name);
    if (own[name] === usual[name]) copy.removeAttribute(name);
    else copy.setAttribute(name, portable(own[name]));
  }
  for (const child of element.childNodes) {
    copy.append((child instanceof Element ? styledCopy(child, own) : child.cloneNode()) ?? '');
  }
  return copy;
}

/** The colour that an element is seen against. A picture takes it along, to be read on any page. */
export function backgroundOf(element: Element | null): string {
  if (!element) return '#fff';
  const colour = getComputedStyle(element).backgroundColor;
  return colour === 'rgba(0, 0, 0, 0)' ? backgroundOf(element.parentElement) : portable(colour);
}

/** The SVG elements and the words in `root`, such as a chart with its legend, as they are laid out. */
export function standaloneSvg(root: Element, background = backgroundOf(root)): string {
  const parts: { element: Element; box: DOMRect }[] = [];
  function collect(node: Node): void {
    if (node instanceof SVGSVGElement) {
      const element = styledCopy(node);
      if (element) parts.push({ element, box: node.getBoundingClientRect() });
    } else if (node instanceof Text && node.data.trim()) {
      const range = new Range();
      range.selectNode(node);
      const { color, fontFamily, fontSize, fontWeight } = getComputedStyle(node.parentElement!);
      const element = create('text', {
        fill: portable(color),
        'font-family': fontFamily,
        'font-size': fontSize,
        'font-weight': fontWeight,
        dy: '1em',
      });
      element.textContent = node.data;
      const box = range.getBoundingClientRect();
      // The site's font does not go along, and a wider one would run into the next word.
      if (range.getClientRects().length === 1) {
        element.setAttribute('textLength', box.width.toFixed(1));
        element.setAttribute('lengthAdjust', 'spacingAndGlyphs');
      }
      parts.push({ element, box });
    } else {
      node.childNodes.forEach(collect);
    }
  }
  collect(root);

  const margin = root instanceof SVGSVGElement ? 0 : 8;
  const { left, top } = root.getBoundingClientRect();
  const reach = (edge: 'right' | 'bottom') =>
    parts.reduce((most, { box }) => Math.max(most, box[edge]), edge === 'right' ? left : top);
  const width = Math.ceil(reach('right') - left) + 2 * margin;
  const height = Math.ceil(reach('bottom') - top) + 2 * margin;
  const svg = create('svg', { width, height, viewBox: `0 0 ${width} ${height}` });
  svg.append(create('rect', { width, height, fill: background }));
  for (const { element, box } of parts) {
    const place = { x: box.left - left + margin, y: box.top - top + margin };
    const size = element.localName === 'svg' && { width: box.width, height: box.height };
    for (const [name, value] of Object.entries({ ...place, ...size })) {
      element.setAttribute(name, value.toFixed(1));
    }
    // Plot's labels may reach past its frame.
    if (size) element.setAttribute('overflow', 'visible');
    svg.append(element);
  }
  return new XMLSerializer().serializeToString(svg);
}
