// What a lesson imports.

export { default as Figure } from './kit/Figure.astro';
export { default as Quote } from './kit/Quote.astro';
export { default as Term } from './kit/Term.astro';
export { default as Exercise } from './notebook/Exercise.astro';
