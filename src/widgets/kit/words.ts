// Numbers as readouts say them.

/** A number for reading: a true minus sign, and never "−0.00". */
export function fixed(value: number, digits = 2): string {
  const text = Math.abs(value).toFixed(digits);
  return value < 0 && Number(text) !== 0 ? `−${text}` : text;
}

/** A point for reading, as (1.50, −2.00), which is never broken across lines. */
export const coordinates = (point: readonly number[]) =>
  `(${point.map((value) => fixed(value)).join(',\u00a0')})`;

/** A count for reading, with commas between the thousands. */
export const counted = (count: number) => count.toLocaleString('en');

export const inMilliseconds = (seconds: number) => `${fixed(seconds * 1000, 0)} ms`;
export const inSeconds = (seconds: number) => `${fixed(seconds, 1)} s`;
export const inMetres = (metres: number) => `${fixed(metres)} m`;
export const inPercent = (share: number) => `${Math.round(share * 100)}%`;

/** "1 packet", "2 packets". */
export const some = (count: number, noun: string) =>
  `${counted(count)} ${noun}${count === 1 ? '' : 's'}`;
