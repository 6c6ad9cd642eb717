// An opaque origin gets no fonts from the site, and nothing from its saved copy. So the page hands
// a frame its own style sheets and fonts.

import { once } from '../kit/later.ts';
import type { Look } from './protocol.ts';

const unquoted = (family: string) => family.replace(/["']/g, '');
const firstCode = (range: string) => parseInt(range.slice(2), 16);

async function download(url: string | URL): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response;
}

/** The book's own, as far as this page has needed them. One that cannot be had is done without. */
async function fontsOf(sheet: CSSStyleSheet): Promise<Look['fonts']> {
  const root = getComputedStyle(document.documentElement);
  const wanted = ['sans', 'serif', 'mono']
    .map((kind) => root.getPropertyValue(`--font-${kind}`))
    .join();
  const loaded = [...document.fonts].filter(({ status }) => status === 'loaded');
  const rules = [...sheet.cssRules].filter((rule) => rule instanceof CSSFontFaceRule);
  const fonts = rules.map(async ({ style }) => {
    const family = unquoted(style.getPropertyValue('font-family'));
    const unicodeRange = style.getPropertyValue('unicode-range');
    const slant = style.getPropertyValue('font-style');
    const isThis = (face: FontFace) =>
      unquoted(face.family) === family &&
      face.style === slant &&
      firstCode(face.unicodeRange) === firstCode(unicodeRange);
    if (!wanted.includes(family) || !loaded.some(isThis)) return [];
    const [, path] = style.getPropertyValue('src').match(/url\("?([^")]+)/)!;
    const bytes = await (await download(new URL(path, sheet.href ?? location.href))).arrayBuffer();
    const descriptors = {
      unicodeRange,
      style: slant,
      weight: style.getPropertyValue('font-weight'),
    };
    return [{ family, bytes, descriptors }];
  });
  return (await Promise.all(fonts.map((font) => font.catch(() => [])))).flat();
}

export const pageLook = once(async (): Promise<Look> => {
  const sheets = [...document.styleSheets].filter(
    ({ href, media }) => media.length === 0 && (!href || href.startsWith(`${location.origin}/`)),
  );
  const texts = sheets.map(async ({ href, ownerNode }) =>
    href ? (await download(href)).text() : ownerNode!.textContent,
  );
  const [css, fonts] = await Promise.all([Promise.all(texts), Promise.all(sheets.map(fontsOf))]);
  return { css: css.join('\n').replace(/@font-face\s*\{[^}]*\}/g, ''), fonts: fonts.flat() };
});
