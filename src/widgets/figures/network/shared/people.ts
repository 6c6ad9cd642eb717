import type { Tone } from '../../../kit/index.ts';

export interface Person {
  name: string;
  tone: Tone;
}

/** The players of this chapter's examples. Each keeps one colour. */
export const ADA: Person = { name: 'Ada', tone: 'blue' };
export const BEN: Person = { name: 'Ben', tone: 'orange' };
export const CLEO: Person = { name: 'Cleo', tone: 'purple' };
