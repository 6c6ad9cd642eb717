// Outputs and Markdown come from code and files that anyone may have written.

import DOMPurify from 'dompurify';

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

/** Sanitises a cell's markup, and makes each Plot chart in it one picture in the site's style. */
export function chartMarkup(html: string): DocumentFragment {
  const fragment = sanitise(html);
  for (const chart of fragment.querySelectorAll('svg[class^="plot"]')) {
    const titles = [...chart.querySelectorAll('[aria-label$="axis label"]')];
    const axes = titles.map((title) => title.textContent.replace(/[↑↓←→]/g, '').trim());
    chart.role = 'img';
    chart.ariaLabel ??= axes.length > 0 ? `A chart of ${axes.join(' against ')}` : 'A chart';
    for (const group of chart.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  }
  return fragment;
}
