// Outputs and Markdown come from code and files that anyone may have written.

import DOMPurify from 'dompurify';
import { pagePalette } from '../../kit/palette.ts';

/** An address that makes the browser ask no host for anything. */
const isInline = (address: string) => /^\s*(#|data:image\/)/i.test(address);

/** In a style, an escape can spell `url(` too. */
const FETCHES = /\\|(url|src)\((?!["']?#)|image(-set)?\(/i;

DOMPurify.addHook('afterSanitizeAttributes', (element) => {
  for (const { name, value } of Array.from(element.attributes)) {
    const isLink = element.localName === 'a';
    const isSource = /^(src|href|xlink:href)$/.test(name);
    if (isSource ? !isLink && !isInline(value) : FETCHES.test(value)) element.removeAttribute(name);
  }
  if (element.localName === 'a') element.setAttribute('rel', 'noopener noreferrer');
});

/** HTML or SVG with nothing left in it that runs, fetches, submits or restyles the page. */
export function sanitise(html: string): DocumentFragment {
  return DOMPurify.sanitize(html, {
    RETURN_DOM_FRAGMENT: true,
    FORBID_TAGS: ['style', 'form', 'button', 'dialog', 'audio', 'video', 'source', 'track'],
    FORBID_ATTR: ['srcset', 'background', 'poster', 'name', 'popover', 'popovertarget'],
    ALLOW_DATA_ATTR: false,
  })!;
}

/** Characters. Sanitising and laying out more elements than this holds the page up for seconds. */
const LARGEST_INLINE_SVG = 200_000;

/** As an image, SVG can neither run nor fetch, so it needs no sanitising. It keeps its theme. */
function asImage(svg: string): string {
  const palette = pagePalette();
  const colours = Object.entries(palette).map(([name, colour]) => `--${name}:${colour};`);
  const style = `svg{${colours.join('')}color:${palette.ink};background:${palette.paper};font-size:12px}`;
  const file = svg.replace(/^<svg([^>]*)>/, (_, attributes: string) => {
    const others = attributes.replace(/ xmlns(:xlink)?="[^"]*"/g, '');
    return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"${others}><style>${style}</style>`;
  });
  const text = file.replace(/<style>:where[^<]*<\/style>/, '');
  return `<img alt="A chart" src="data:image/svg+xml,${encodeURIComponent(text)}">`;
}

/** Each outermost `svg` that is too large becomes an image. */
function withLargeSvgAsImages(html: string): string {
  let [result, done, depth, start] = ['', 0, 0, 0];
  for (const { 0: tag, index } of html.matchAll(/<svg[\s>]|<\/svg>/g)) {
    if (tag !== '</svg>') start = depth++ === 0 ? index : start;
    else if (--depth === 0 && index - start > LARGEST_INLINE_SVG) {
      result += html.slice(done, start) + asImage(html.slice(start, index + tag.length));
      done = index + tag.length;
    }
  }
  return result + html.slice(done);
}

/** Sanitises a cell's markup, and makes each Plot chart in it one picture in the site's style. */
export function chartMarkup(html: string): DocumentFragment {
  const fragment = sanitise(withLargeSvgAsImages(html));
  for (const chart of fragment.querySelectorAll('svg[class^="plot"]')) {
    const titles = [...chart.querySelectorAll('[aria-label$="axis label"]')];
    const axes = titles.map((title) => title.textContent.replace(/[↑↓←→]/g, '').trim());
    chart.role = 'img';
    chart.ariaLabel ??= axes.length > 0 ? `A chart of ${axes.join(' against ')}` : 'A chart';
    for (const group of chart.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  }
  return fragment;
}
