/** The colours of src/site/styles/palette.css that a thing can have. */
export const TONES = ['blue', 'orange', 'green', 'purple', 'red', 'gold', 'grey', 'ink'] as const;

export type Tone = (typeof TONES)[number];
