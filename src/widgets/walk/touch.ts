/** Whether the stick is on the screen. The style sheets ask the same. */
export const hasTouch = () => matchMedia('(any-pointer: coarse)').matches;

/** One of two ways to say a thing: for a touch screen, or for a keyboard. */
export const byInput = (words: { touch: string; keys: string }) =>
  hasTouch() ? words.touch : words.keys;
