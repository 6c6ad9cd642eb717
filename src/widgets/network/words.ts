// Numbers as the readouts of this chapter say them.

import { counted, fixed } from '../kit/index.ts';

export const inMilliseconds = (seconds: number) => `${fixed(seconds * 1000, 0)} ms`;
export const inSeconds = (seconds: number) => `${fixed(seconds, 1)} s`;
export const inMetres = (metres: number) => `${fixed(metres)} m`;
export const inPercent = (share: number) => `${Math.round(share * 100)}%`;

/** "1 packet", "2 packets". */
export const some = (count: number, noun: string) =>
  `${counted(count)} ${noun}${count === 1 ? '' : 's'}`;
