import { TONES } from './tone.ts';

/** Colours by the names of their CSS variables, for what is not drawn by CSS. */
export type Palette = Record<string, string>;

const NAMES = [
  ...TONES.flatMap((tone) => [tone, `${tone}-tint`]),
  'ink-soft',
  'paper',
  'paper-raised',
];

/** The colours of the present theme. */
export function pagePalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]),
  );
}

/** Returns the way to stop. */
export function onThemeChange(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}
